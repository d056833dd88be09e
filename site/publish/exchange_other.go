//go:build !linux && !darwin

package publish

import "errors"

// exchange would swap two folders in one step, which this system cannot do.
func exchange(_, _ string) error {
	return errors.ErrUnsupported
}

// link is only of use for making a folder to exchange.
func link(_, _ string) error {
	return errors.ErrUnsupported
}
