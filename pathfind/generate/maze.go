package generate

var steps = [4][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// maze carves passages between the cells of even x and y by a random depth-first
// walk, so that one path joins any two.
func (c *canvas) maze() {
	c.fill(0, 0, c.width, c.height, wall)
	c.cells[0] = floor
	for trail := []int32{0}; len(trail) > 0; {
		here := int(trail[len(trail)-1])
		x, y := here%c.width, here/c.width
		choices := make([][2]int, 0, len(steps))
		for _, step := range steps {
			if c.contains(x+2*step[0], y+2*step[1]) && *c.at(x+2*step[0], y+2*step[1]) == wall {
				choices = append(choices, step)
			}
		}
		if len(choices) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		step := choices[c.random.IntN(len(choices))]
		stride := step[1]*c.width + step[0]
		c.cells[here+stride], c.cells[here+2*stride] = floor, floor
		trail = append(trail, int32(here+2*stride))
	}
	// An even side leaves a strip of wall, through which a spur reaches the corner.
	c.fill((c.width-1)&^1, c.height-1, c.width, c.height, floor)
}
