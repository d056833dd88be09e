package setup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/frontier/frontier/pathfind"
)

func (s *settings) setOrder(text string) (err error) {
	var order pathfind.NeighbourOrder
	if order.UnmarshalText([]byte(text)) == nil {
		s.graphOrder = &order
		return nil
	}
	s.file.Rules.Order, err = parseDirections(text)
	return err
}

// parseDirections reads "up,down,left,right", "N NE E", "RDLU" or "clockwise".
func parseDirections(text string) ([]pathfind.Direction, error) {
	text = strings.ToLower(text)
	switch strings.ReplaceAll(text, "-", "") {
	case "clockwise", "cw":
		return nil, nil
	case "anticlockwise", "counterclockwise", "ccw":
		text = "n nw w sw s se e ne"
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;/>[]()'\"", r) })
	if len(words) == 1 && strings.Count(text, "-") > 1 {
		words = strings.Split(text, "-")
	} else if len(words) == 1 && len(text) > 2 && (strings.Trim(text, "udlr") == "" || strings.Trim(text, "nesw") == "") {
		words = strings.Split(text, "")
	}
	order := make([]pathfind.Direction, len(words))
	for i, word := range words {
		var err error
		if order[i], err = parseDirection(word); err != nil {
			return nil, fmt.Errorf("%w (a graph takes file, name or reverse)", err)
		}
		if slices.Contains(order[:i], order[i]) {
			return nil, fmt.Errorf("the order %q has %v twice; name each direction once", text, order[i])
		}
	}
	return order, nil
}

func parseDirection(word string) (d pathfind.Direction, err error) {
	synonyms := strings.NewReplacer("top", "up", "bottom", "down", "↑", "u", "→", "r", "↓", "d", "←", "l")
	err = d.UnmarshalText([]byte(synonyms.Replace(strings.ToLower(word))))
	return d, err
}
