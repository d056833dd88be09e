package generate

import (
	"strconv"
	"strings"
)

// ParseSize reads a grid's columns and rows as "WxH" or "W,H", or one number for a square.
func ParseSize(text string) (width, height int, ok bool) {
	sides := ParseSides(strings.ReplaceAll(text, ",", "x"))
	if sides == nil {
		return 0, 0, false
	}
	return sides[0], sides[len(sides)-1], true
}

// ParseSides returns the numbers of "WxH" or "W", or else nil.
func ParseSides(text string) (sides []int) {
	for _, side := range strings.SplitN(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x", 2) {
		length, err := strconv.Atoi(strings.TrimSpace(side))
		if err != nil {
			return nil
		}
		sides = append(sides, length)
	}
	return sides
}
