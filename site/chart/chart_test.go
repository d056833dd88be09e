package chart

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestGapsAreNullInTheChartAndNamedInTheTable(t *testing.T) {
	c := Chart{Kind: Line, XLabel: "walls", X: []float64{0.1, 0.25, 1}, Series: []Series{{"</script>", []float64{1.0 / 3, math.Inf(1), 1234.567}}}}
	if got := fmt.Sprint(c.Rows()); got != "[[walls </script>] [0.1 0.333] [0.25 ∞] [1 1234.57]]" {
		t.Errorf("the rows are %s", got)
	}
	page, err := c.HTML()
	if err != nil || !strings.Contains(page, "[0.25,null]") || strings.Count(page, "</script>") != 1 {
		t.Errorf("got %s, %v", page, err)
	}
}

func TestBadDataIsRefused(t *testing.T) {
	one := []Series{{"a", []float64{1}}}
	for want, c := range map[string]Chart{
		"no data":      {},
		"has 1 values": {Categories: []string{"x", "y"}, Series: one},
		"not both":     {Categories: []string{"x"}, X: []float64{1}, Series: one},
		"finite":       {X: []float64{math.NaN()}, Series: one},
	} {
		if _, err := c.HTML(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
