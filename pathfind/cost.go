package pathfind

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// Cost is a cost or a distance, in billionths.
type Cost int64

const (
	// Unit is a cost of 1.
	Unit Cost = 1e9
	// Sqrt2 is the usual length of a diagonal move.
	Sqrt2 Cost = 1_414_213_562
	// MaxCost is the limit on the cost of a move or a path: 9 billion.
	MaxCost Cost = 9e9 * Unit
	// Wall is the cost of what cannot be entered or reached.
	Wall Cost = math.MaxInt64
	// Unknown stands for a cost that a record of a run leaves out.
	Unknown Cost = -1
)

const decimals = 9

var (
	// ErrOverflow reports a cost above [MaxCost].
	ErrOverflow = errors.New("the cost is past the limit of 9 billion; use a larger unit")
	// ErrNegative reports a cost below zero.
	ErrNegative = errors.New("the cost is negative; these searches need costs of 0 or more")
)

// ParseCost reads a number such as "20", "0.1" or "1e3". It reads what
// [Cost.String] wrote exactly, and "inf" as [Wall].
func ParseCost(text string) (Cost, error) {
	if cost, ok := parseDecimal(text); ok {
		if uint64(cost) > uint64(MaxCost) {
			return 0, ErrOverflow
		}
		return cost, nil
	}
	value, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrRange) {
		return 0, ErrOverflow
	}
	if err != nil {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	return CostOf(value)
}

// parseDecimal avoids float64, which has too few digits for large costs.
func parseDecimal(text string) (Cost, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if whole == "" || len(whole) > 10 || len(fraction) > decimals {
		return 0, false
	}
	var value uint64
	for _, digits := range [...]string{whole, fraction, "000000000"[len(fraction):]} {
		for i := range len(digits) {
			if digits[i]-'0' > 9 {
				return 0, false
			}
			value = value*10 + uint64(digits[i]-'0')
		}
	}
	return Cost(value), true
}

// CostOf rounds a number to a cost. Infinity is [Wall].
func CostOf(value float64) (Cost, error) {
	switch {
	case math.IsNaN(value):
		return 0, errors.New("the cost is not a number")
	case value < 0:
		return 0, ErrNegative
	case math.IsInf(value, 1):
		return Wall, nil
	case value > MaxCost.Float():
		return 0, ErrOverflow
	}
	whole, fraction := math.Modf(value)
	return Cost(whole)*Unit + Cost(math.Round(fraction*float64(Unit))), nil
}

func (c Cost) validate() error {
	switch {
	case c < 0:
		return ErrNegative
	case c > MaxCost && c != Wall:
		return ErrOverflow
	}
	return nil
}

// Float returns the cost as an ordinary number.
func (c Cost) Float() float64 {
	if c == Wall {
		return math.Inf(1)
	}
	return float64(c) / float64(Unit)
}

// Plus adds two costs. A sum too large to hold is [Wall].
func (c Cost) Plus(other Cost) Cost {
	return Cost(min(uint64(c)+uint64(other), uint64(Wall)))
}

// Times multiplies two costs and rounds. A product too large to hold is [Wall].
func (c Cost) Times(other Cost) Cost {
	high, low := bits.Mul64(uint64(c), uint64(other))
	low, carry := bits.Add64(low, uint64(Unit/2), 0)
	if high += carry; high >= uint64(Unit) || c == Wall {
		return Wall
	}
	product, _ := bits.Div64(high, low, uint64(Unit))
	return Cost(min(product, uint64(Wall)))
}

// repeated is the cost of n equal moves, or [Wall] if that is too large to hold.
func (c Cost) repeated(n int) Cost {
	high, low := bits.Mul64(uint64(c), uint64(n))
	if high != 0 {
		return Wall
	}
	return Cost(min(low, uint64(Wall)))
}

// Append appends the exact decimal form of a finite cost.
func (c Cost) Append(text []byte) []byte {
	if c < 0 {
		text, c = append(text, '-'), -c
	}
	text = strconv.AppendInt(text, int64(c/Unit), 10)
	if c%Unit == 0 {
		return text
	}
	point := len(text)
	text = strconv.AppendInt(text, int64(Unit+c%Unit), 10) // the leading 1 keeps the zeros after the point
	text[point] = '.'
	for text[len(text)-1] == '0' {
		text = text[:len(text)-1]
	}
	return text
}

// String is the exact decimal form, or "inf".
func (c Cost) String() string {
	if c == Wall {
		return "inf"
	}
	return string(c.Append(nil))
}

// Short is the form for readers: at most two decimals, "∞" or "?".
// A cost that would round to nothing keeps its digits.
func (c Cost) Short() string {
	const hundredth = Unit / 100
	switch {
	case c == Unknown:
		return "?"
	case c > MaxCost:
		return "∞"
	case c < hundredth:
		return c.String()
	}
	return ((c + hundredth/2) / hundredth * hundredth).String()
}

// MarshalJSON writes a number, or null for [Wall].
func (c Cost) MarshalJSON() ([]byte, error) {
	if c == Wall {
		return []byte("null"), nil
	}
	return c.Append(nil), nil
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (c *Cost) UnmarshalJSON(text []byte) (err error) {
	switch string(text) {
	case "null":
		*c = Wall
	case "-0.000000001":
		*c = Unknown
	default:
		*c, err = ParseCost(string(text))
	}
	return err
}
