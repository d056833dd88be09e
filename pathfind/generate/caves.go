package generate

import "slices"

// caves smooths noise into caverns, and digs tunnels until all are one.
func (c *canvas) caves() {
	const rock, rounds = 0.45, 4
	c.scatter(rock)
	for range rounds {
		c.smooth()
	}
	c.cells[0], c.cells[len(c.cells)-1] = floor, floor
	joined := make([]bool, len(c.cells))
	for i, cell := range c.cells {
		if cell == floor && !joined[i] {
			c.tunnel(i%c.width, i/c.width, joined)
			c.flood(i, joined)
		}
	}
}

// smooth gives each cell the kind of most of the nine around it. Beyond the edge, the edge repeats.
func (c *canvas) smooth() {
	old := slices.Clone(c.cells)
	sums := make([]uint8, c.width)
	for y := range c.height {
		above, row, below := old[max(y-1, 0)*c.width:], old[y*c.width:], old[min(y+1, c.height-1)*c.width:]
		for x := range sums {
			sums[x] = above[x] + row[x] + below[x]
		}
		for x := range sums {
			*c.at(x, y) = (sums[max(x-1, 0)] + sums[x] + sums[min(x+1, c.width-1)]) / 5
		}
	}
}

// tunnel digs up and left, where all floor is already joined, until it meets some.
func (c *canvas) tunnel(x, y int, joined []bool) {
	for x+y > 0 && !joined[y*c.width+x] {
		if y == 0 || x > 0 && c.random.IntN(2) == 0 {
			x--
		} else {
			y--
		}
		*c.at(x, y) = floor
	}
}

func (c *canvas) flood(from int, joined []bool) {
	joined[from] = true
	for queue := []int32{int32(from)}; len(queue) > 0; queue = queue[1:] {
		x, y := int(queue[0])%c.width, int(queue[0])/c.width
		for _, step := range steps {
			next := (y+step[1])*c.width + x + step[0]
			if c.contains(x+step[0], y+step[1]) && c.cells[next] == floor && !joined[next] {
				joined[next] = true
				queue = append(queue, int32(next))
			}
		}
	}
}
