package main

import (
	"errors"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/frontier/frontier/site/sandbox"
)

// addCellTimeoutFlag adds --cell-timeout, which takes a duration or a bare number of seconds.
func addCellTimeoutFlag(cmd *cobra.Command, timeout *time.Duration) {
	usage := "the `time` that one cell may take, such as 90s or 2m (default " + sandbox.DefaultTimeout.String() + ")"
	cmd.Flags().Func("cell-timeout", usage, func(text string) (err error) {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			text += "s"
		}
		if *timeout, err = time.ParseDuration(text); err != nil || *timeout <= 0 {
			return errors.New("give a time above zero, such as 90s or 2m")
		}
		return nil
	})
}
