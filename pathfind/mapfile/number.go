package mapfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/frontier/frontier/pathfind"
)

var errNotNumber = errors.New("not a number")

// parseNumber reads a cost, with a decimal point or a decimal comma.
func parseNumber(text string) (pathfind.Cost, error) {
	plain := text
	if whole, fraction, ok := strings.Cut(text, ","); ok {
		plain = whole + "." + fraction
		if _, err := pathfind.ParseCost(plain); err == nil && len(fraction) == 3 && len(whole) <= 3 && strings.Trim(whole, "0") != "" {
			return 0, fmt.Errorf("%s could mean %s or %s; write the one that is meant", text, plain, whole+fraction)
		}
	}
	if text == "∞" {
		return pathfind.Wall, nil
	}
	cost, err := pathfind.ParseCost(strings.Replace(plain, "−", "-", 1))
	if err != nil && !errors.Is(err, pathfind.ErrNegative) && !errors.Is(err, pathfind.ErrOverflow) {
		return 0, errNotNumber
	}
	return cost, err
}

// isNumber is also true of a number that cannot be a cost.
func isNumber(text string) bool {
	_, err := parseNumber(text)
	return !errors.Is(err, errNotNumber)
}
