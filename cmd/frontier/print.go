package main

import (
	"encoding/json"

	"github.com/spf13/cobra"
)

// printJSON prints one object on a line.
func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
