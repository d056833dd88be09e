package site

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// onEveryCore calls work on each input, past any errors, and keeps the order.
func onEveryCore[In, Out any](ctx context.Context, inputs []In, work func(In) (Out, error)) ([]Out, []error) {
	outputs, errs := make([]Out, len(inputs)), make([]error, len(inputs))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(inputs)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				outputs[i], errs[i] = work(inputs[i])
			}
		})
	}
	workers.Wait()
	return outputs, errs
}

// mostErrors is as many as a person will read before they build again.
const mostErrors = 20

// joinFirst joins the first errors that are not nil.
func joinFirst(ctx context.Context, errs []error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	if len(errs) > mostErrors {
		errs = append(errs[:mostErrors], errors.New("and more"))
	}
	return errors.Join(errs...)
}
