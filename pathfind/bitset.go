package pathfind

import "encoding/binary"

// bitset is held in bytes, so that a whole word can be loaded from any bit.
type bitset []byte

func newBitset(size int) bitset { return make(bitset, size/8+9) }

func (b bitset) has(i int) bool { return b[i>>3]>>(i&7)&1 != 0 }

func (b bitset) set(i int, on bool) {
	if on {
		b[i>>3] |= 1 << (i & 7)
	} else {
		b[i>>3] &^= 1 << (i & 7)
	}
}

// word holds at least 57 bits, from bit i on.
func (b bitset) word(i int) uint64 { return binary.LittleEndian.Uint64(b[i>>3:]) >> (i & 7) }
