package site

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/frontier/frontier/site/publish"
	"github.com/frontier/frontier/site/web"
)

// need notes that a page loads these bundles, from assets/NAME.js and assets/NAME.css.
func (s *Site) need(needs web.Needs) {
	for _, name := range slices.Concat(needs.Eager, needs.Lazy) {
		s.bundles.Store(name, true)
	}
}

// readAsset returns a bundle's script or style sheet.
func readAsset(name string) ([]byte, error) {
	file, isAsset := strings.CutPrefix(name, "assets/")
	if !isAsset {
		return nil, fs.ErrNotExist
	}
	extension := path.Ext(file)
	bundle, err := web.Load(strings.TrimSuffix(file, extension))
	if err != nil {
		return nil, err
	}
	if contents := map[string][]byte{".js": bundle.Script, ".css": bundle.Style}[extension]; len(contents) > 0 {
		return contents, nil
	}
	return nil, fs.ErrNotExist
}

// putAssets puts the bundles that pages need, and the licences of the libraries in them.
func (s *Site) putAssets(put publish.Put) error {
	for bundle := range s.bundles.Range {
		for _, extension := range []string{".js", ".css"} {
			name := fmt.Sprint("assets/", bundle, extension)
			contents, err := readAsset(name)
			switch {
			case errors.Is(err, fs.ErrNotExist):
				continue
			case err == nil && s.Has(name):
				err = fmt.Errorf("%s: the site needs this name for a file of its own; rename yours", name)
			case err == nil:
				err = put(name, contents)
			}
			if err != nil {
				return err
			}
		}
	}
	licences, err := web.Licences()
	if err != nil {
		return err
	}
	return put("assets/licences.txt", licences)
}
