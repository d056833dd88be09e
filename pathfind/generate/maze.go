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

// rooms divides the floor again and again by walls with doors. Walls lie on odd
// lines and doors on even ones, so no later wall blocks a door.
func (c *canvas) rooms() {
	c.divide([2]int{0, 0}, [2]int{c.width, c.height})
}

func (c *canvas) divide(low, high [2]int) {
	const narrowest, roomy, secondDoor = 3, 12, 10
	axis := 0
	if high[1]-low[1] > high[0]-low[0] {
		axis = 1
	}
	length, breadth := high[axis]-low[axis], high[1-axis]-low[1-axis]
	if length <= 2*narrowest || length < roomy && length < max(c.width, c.height)/2 && c.random.IntN(3) > 0 {
		return
	}
	least := max(narrowest, length/4) | 1
	line := low[axis] + least + 2*c.random.IntN((length-2*least+1)/2)
	wallLow, wallHigh := low, high
	wallLow[axis], wallHigh[axis] = line, line+1
	c.fill(wallLow[0], wallLow[1], wallHigh[0], wallHigh[1], wall)
	for range 1 + breadth/secondDoor {
		door := wallLow
		door[1-axis] += 2 * c.random.IntN((breadth+1)/2)
		*c.at(door[0], door[1]) = floor
	}
	before, after := high, low
	before[axis], after[axis] = line, line+1
	c.divide(low, before)
	c.divide(after, high)
}
