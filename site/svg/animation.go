package svg

import (
	"errors"
	"fmt"
	"image/color"
	"io"
	"slices"

	"github.com/frontier/frontier/site/scene"
)

// The pace of an animation, in seconds.
const (
	slowestFrame = 0.7
	usualLength  = 9
	finalPause   = 2.5
)

// Animation writes a file that shows the given steps in turn, over and over. It
// uses CSS alone, so it plays inside an img element. Where animation is off, or
// the reader prefers less motion, it shows the last of them. The steps must be in order.
func Animation(w io.Writer, s *scene.Scene, steps []int) error {
	if len(steps) == 0 {
		return errors.New("an animation needs at least one step")
	}
	a := animation{steps: steps}
	a.open(s)
	a.style()
	var alike []scene.Mark
	for _, mark := range s.Marks {
		mark.From, _ = slices.BinarySearch(steps, mark.From)
		mark.To, _ = slices.BinarySearch(steps, mark.To)
		if mark.From == mark.To {
			continue
		}
		if len(alike) > 0 && !lookAlike(&alike[0], &mark) {
			a.group(alike)
			alike = alike[:0]
		}
		alike = append(alike, mark)
	}
	a.group(alike)
	return a.close(w)
}

// In an animation, a mark's range counts frames, not steps.
type animation struct {
	document
	steps []int
}

// style gives each frame a class that shows an element from then on, and one that hides it.
// They animate different properties, so any two combine.
func (a *animation) style() {
	frame := min(slowestFrame, usualLength/float64(len(a.steps)))
	length := frame*float64(len(a.steps)) + finalPause
	fmt.Fprintf(a, `<style>@media (prefers-reduced-motion:no-preference){.t{animation:%.2fs step-end infinite;animation-name:var(--in,none),var(--out,none)}`, length)
	for i := 1; i < len(a.steps); i++ {
		fmt.Fprintf(a, `.i%d{--in:i%[1]d}.o%[1]d{--out:o%[1]d}@keyframes i%[1]d{0%%{visibility:hidden}%.2[2]f%%,to{visibility:visible}}@keyframes o%[1]d{0%%{opacity:1}%.2[2]f%%,to{opacity:0}}`,
			i, 100*frame*float64(i)/length)
	}
	a.WriteString("}</style>")
}

// group writes marks that look alike, with one element for those that come and go together.
func (a *animation) group(marks []scene.Mark) {
	if len(marks) == 1 && marks[0].Shape == scene.Image {
		a.film(&marks[0])
		return
	}
	slices.SortStableFunc(marks, func(m, n scene.Mark) int { return (m.From-n.From)*(len(a.steps)+1) + m.To - n.To })
	for len(marks) > 0 {
		together := 1
		for together < len(marks) && marks[together].From == marks[0].From && marks[together].To == marks[0].To {
			together++
		}
		a.timed(marks[0].From, marks[0].To, func() { a.marks(marks[:together], 0) })
		marks = marks[together:]
	}
}

func (a *animation) timed(from, to int, write func()) {
	switch {
	case from == 0 && to == len(a.steps):
		write()
		return
	case to == len(a.steps):
		fmt.Fprintf(a, `<g class="t i%d">`, from)
	default:
		fmt.Fprintf(a, `<g class="t i%d o%d" opacity="0">`, from, to)
	}
	write()
	a.WriteString("</g>")
}

// film stacks one picture a frame, each transparent but for the pixels that changed.
func (a *animation) film(m *scene.Mark) {
	var before []uint8
	for frame, step := range a.steps {
		picture := m.Pixels.At(step, scene.Light)
		now, unchanged := slices.Clone(picture.Pix), uint8(len(picture.Palette))
		if slices.Equal(before, now) {
			continue
		}
		picture.Palette = append(picture.Palette, color.Transparent)
		for i := range before {
			if before[i] == now[i] {
				picture.Pix[i] = unchanged
			}
		}
		a.timed(frame, len(a.steps), func() { a.image(m, picture) })
		before = now
	}
}
