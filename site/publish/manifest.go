package publish

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A manifest maps the path of each file that a build wrote to a digest of its contents.
type manifest map[string]string

func digest(contents []byte) string {
	sum := sha256.Sum256(contents)
	return hex.EncodeToString(sum[:12])
}

func readManifest(root *os.Root) (manifest, error) {
	written := manifest{}
	data, err := root.ReadFile(manifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return written, nil
	}
	if err == nil {
		err = json.NewDecoder(bytes.NewReader(data)).Decode(&written)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot tell which files earlier builds wrote: %w; build into an empty folder",
			filepath.Join(root.Name(), manifestName), err)
	}
	return written, nil
}

func (m manifest) encode() []byte {
	data, _ := json.MarshalIndent(m, "", "") // A map of strings always encodes.
	return append(data, '\n')
}
