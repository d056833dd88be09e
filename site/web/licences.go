package web

import (
	"fmt"
	"io/fs"
	"path"
)

// Licences returns the licences and notices of the browser libraries, which go wherever they do.
func Licences() ([]byte, error) {
	files, err := fs.Glob(Sources, "third_party/*/[LN][IO][CT]*")
	if err != nil {
		return nil, err
	}
	var all []byte
	for _, file := range files {
		text, err := Sources.ReadFile(file)
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "==== %s: %s ====\n\n%s\n", path.Base(path.Dir(file)), path.Base(file), text)
	}
	return all, nil
}
