package publish

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
)

// A manifest maps the path of each file that a build wrote to a digest of its contents.
type manifest map[string]string

func digest(contents []byte) string {
	sum := sha256.Sum256(contents)
	return hex.EncodeToString(sum[:12])
}

func readManifest(dir string) (manifest, error) {
	written := manifest{}
	data, err := os.ReadFile(filepath.Join(dir, manifestName))
	if errors.Is(err, fs.ErrNotExist) {
		return written, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &written)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot tell which files earlier builds wrote: %w; build into an empty folder",
			filepath.Join(dir, manifestName), err)
	}
	return written, nil
}

func (m manifest) encode() []byte {
	data, _ := json.MarshalIndent(m, "", "") // A map of strings always encodes.
	return append(data, '\n')
}

// foldersOf returns every folder that holds one of the files, however deep.
func foldersOf(names iter.Seq[string]) map[string]bool {
	folders := map[string]bool{".": true}
	for name := range names {
		for parent := path.Dir(name); !folders[parent]; parent = path.Dir(parent) {
			folders[parent] = true
		}
	}
	return folders
}
