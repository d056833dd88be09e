package atomicfile

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

const draftExtension = ".draft"

// drafts holds the hidden files that are being written.
var (
	drafts     = map[*os.File]bool{}
	draftsLock sync.Mutex
)

func startDraft(folder string, mode fs.FileMode) (*os.File, error) {
	draftsLock.Lock()
	defer draftsLock.Unlock()
	draft, err := os.OpenFile(filepath.Join(folder, "."+rand.Text()+draftExtension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		drafts[draft] = true
	}
	return draft, err
}

func endDraft(draft *os.File) {
	draftsLock.Lock()
	defer draftsLock.Unlock()
	discard(draft)
}

func discard(draft *os.File) {
	_, _ = draft.Close(), os.Remove(draft.Name()) // both fail harmlessly after a success
	delete(drafts, draft)
}

// Abandon removes what is half written, for a process that is about to exit. No [Write] returns after it.
func Abandon() {
	draftsLock.Lock()
	for draft := range drafts {
		discard(draft)
	}
}
