package logs

import "github.com/frontier/frontier/trace"

// mostReserved is how many spots are given room before a log has shown that it holds so many.
const mostReserved = 1 << 21

// A room finds space for the spots of a long log, from how densely it has held them so far.
// A log that is on course to pass the limit is only counted, so that refusing it takes little memory.
// The zero room does nothing.
type room struct {
	src *source
	// read counts bytes.
	read int64
	// dropped counts the spots that were not kept.
	dropped int
}

// make prepares a draft for the next line.
func (r *room) make(d *draft, number, length int) {
	read, count := r.read, len(d.spots)
	r.read += int64(length)
	if r.src == nil || count < mostReserved/2 || r.dropped == 0 && count < cap(d.spots)-mostReserved/2 {
		return
	}
	expected := int64(float64(count) * float64(r.src.size) / float64(read))
	if count <= number {
		expected = min(expected, int64(r.src.lines), trace.MaxEvents)
	}
	switch {
	case r.dropped > 0 || expected > trace.MaxEvents:
		const kept = 2 // by which later lines are told from routes
		r.dropped, d.spots = r.dropped+count-kept, d.spots[:kept]
		for i := range d.series {
			d.series[i].from, d.series[i].count = 0, 0
		}
	case expected > int64(cap(d.spots)):
		// Unlike append, make leaves the spare pages untouched.
		d.spots = append(make([]spot, 0, expected+expected/4), d.spots...)
	}
}
