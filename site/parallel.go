package site

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// onEveryCore calls work on each number below count, past any errors, and keeps the order.
func onEveryCore(ctx context.Context, count int, work func(int) error) []error {
	errs := make([]error, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(count) && ctx.Err() == nil; i = next.Add(1) - 1 {
				errs[i] = work(int(i))
			}
		})
	}
	workers.Wait()
	return errs
}

// mostErrors is as many as a person will read before they build again.
const mostErrors = 20

// joinFirst joins the first errors that are not nil.
func joinFirst(ctx context.Context, errs []error) error {
	if err := context.Cause(ctx); err != nil {
		return err
	}
	errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	if len(errs) > mostErrors {
		errs = append(errs[:mostErrors], errors.New("and more"))
	}
	return errors.Join(errs...)
}
