package site

import (
	"io/fs"
	"sync"
)

// A snapshot reads each file once. So what a build notes of a file is what its cells were given,
// even if the file is saved again meanwhile.
type snapshot struct {
	fs.FS
	read sync.Map // name → func() ([]byte, error)
}

func (s *snapshot) ReadFile(name string) ([]byte, error) {
	once, _ := s.read.LoadOrStore(name, sync.OnceValues(func() ([]byte, error) { return fs.ReadFile(s.FS, name) }))
	return once.(func() ([]byte, error))()
}

func (s *snapshot) Stat(name string) (fs.FileInfo, error)  { return fs.Stat(s.FS, name) }
func (s *snapshot) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(s.FS, name) }
func (s *snapshot) ReadLink(name string) (string, error)   { return fs.ReadLink(s.FS, name) }
