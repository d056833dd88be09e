// Package scene lays a run out once, for every back end.
//
// A [Scene] is a list of marks, each alive over a range of steps. A back end
// (SVG, raster, PDF, PowerPoint, TikZ) asks for the marks alive at a step and
// paints them in order. Nothing here knows an algorithm's rules: all comes from the trace.
//
// Lengths are pixels at the scene's natural size, from the top left, with y downward.
package scene

import (
	"math"

	"github.com/frontier/frontier/pathfind"
)

// Point is a position in a scene.
type Point = pathfind.Point

// Forever ends the range of a mark that is never taken away.
const Forever = math.MaxInt32

// Scene is a picture that changes by steps.
type Scene struct {
	Width, Height float64
	// Steps is the number of steps. Any later step looks like the last.
	Steps int
	// Marks are in the order in which they are painted, on the Paper colour.
	Marks []Mark
	// Description says in words what the picture shows.
	Description string
}

// At returns the marks alive at a step, in painting order.
func (s *Scene) At(step int) []Mark {
	var alive []Mark
	for i := range s.Marks {
		if s.Marks[i].Alive(step) {
			alive = append(alive, s.Marks[i])
		}
	}
	return alive
}

// Sample picks at most limit steps from first to last, evenly spaced, with both ends among them.
func Sample(first, last, limit int) []int {
	steps := make([]int, max(min(last-first+1, limit), 1))
	for i := range steps {
		steps[i] = last
		if len(steps) > 1 {
			steps[i] = first + i*(last-first)/(len(steps)-1)
		}
	}
	return steps
}

// Fitted returns the scene at another size, as large as it can be in the middle of it.
func (s *Scene) Fitted(width, height float64) *Scene {
	scale := min(width/s.Width, height/s.Height)
	fitted := &Scene{Width: width, Height: height, Steps: s.Steps, Description: s.Description}
	fitted.include(s, Point{X: (width - s.Width*scale) / 2, Y: (height - s.Height*scale) / 2}, scale)
	return fitted
}
