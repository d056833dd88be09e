package prose

import (
	"testing"

	"github.com/frontier/frontier/site/scene"
	"github.com/frontier/frontier/site/slides/rich"
)

func TestEveryLegendWordIsColoured(t *testing.T) {
	for name := range scene.Legend {
		if legendInk(name) == rich.Body {
			t.Errorf("{.%s} has no ink", name)
		}
	}
}
