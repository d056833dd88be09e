package scene

// Fitted returns the scene at another size, as large as it can be in the middle of it.
func (s *Scene) Fitted(width, height float64) *Scene {
	scale := min(width/s.Width, height/s.Height)
	fitted := &Scene{Width: width, Height: height, Steps: s.Steps, Description: s.Description}
	fitted.include(s, Point{X: (width - s.Width*scale) / 2, Y: (height - s.Height*scale) / 2}, scale)
	return fitted
}
