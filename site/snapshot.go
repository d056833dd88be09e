package site

import (
	"io/fs"
	"sync"
)

// A memo makes each named file once. It is safe for concurrent use.
type memo struct{ byName sync.Map }

func (m *memo) get(name string, produce func() ([]byte, error)) ([]byte, error) {
	once, _ := m.byName.LoadOrStore(name, sync.OnceValues(produce))
	return once.(func() ([]byte, error))()
}

// A snapshot reads each file once. So what a build notes of a file is what its cells were given,
// even if the file is saved again meanwhile.
type snapshot struct {
	fs.FS
	read memo
}

func (s *snapshot) ReadFile(name string) ([]byte, error) {
	return s.read.get(name, func() ([]byte, error) { return fs.ReadFile(s.FS, name) })
}

func (s *snapshot) Stat(name string) (fs.FileInfo, error)  { return fs.Stat(s.FS, name) }
func (s *snapshot) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(s.FS, name) }
func (s *snapshot) ReadLink(name string) (string, error)   { return fs.ReadLink(s.FS, name) }
