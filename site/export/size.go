package export

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// maxSide is the limit on a picture's width and height, in pixels.
const maxSide = 8192

// A Size is a picture's width and height in pixels. With no height, the picture keeps its own proportions.
type Size struct{ Width, Height int }

func (s Size) String() string {
	switch {
	case s.Width == 0:
		return ""
	case s.Height == 0:
		return strconv.Itoa(s.Width)
	}
	return fmt.Sprintf("%dx%d", s.Width, s.Height)
}

// Type names the value in a command's help.
func (Size) Type() string { return "WxH" }

// Set reads "1920x1080", or a width alone.
func (s *Size) Set(text string) error {
	var sides [2]int
	for i, side := range strings.SplitN(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x", len(sides)) {
		pixels, err := strconv.Atoi(strings.TrimSpace(side))
		if err != nil || pixels < 1 {
			return errors.New("give a size in pixels, such as 1920x1080, or a width alone")
		}
		if pixels > maxSide {
			return fmt.Errorf("this is past the limit of %d pixels a side", maxSide)
		}
		sides[i] = pixels
	}
	*s = Size{sides[0], sides[1]}
	return nil
}
