package generate

import (
	"strconv"
	"strings"
)

// ParseSize reads a grid's columns and rows as "WxH" or "W,H", or one number for a square.
func ParseSize(text string) (width, height int, ok bool) {
	columns, rows, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x", ",", "x").Replace(text), "x")
	if !both {
		rows = columns
	}
	width, errWidth := strconv.Atoi(strings.TrimSpace(columns))
	height, errHeight := strconv.Atoi(strings.TrimSpace(rows))
	return width, height, errWidth == nil && errHeight == nil
}
