package generate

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
