//go:build linux || darwin

package publish

import "golang.org/x/sys/unix"

// link makes a hard link. Unlike os.Link on macOS, it does not follow a symbolic one.
func link(file, target string) error {
	return unix.Linkat(unix.AT_FDCWD, file, unix.AT_FDCWD, target, 0)
}
