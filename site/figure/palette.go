package figure

import (
	"image/color"

	"github.com/frontier/frontier/site/scene"
)

func palette() []swatchData {
	number := func(c color.RGBA) int32 {
		if c.A == 0 {
			return -1
		}
		return int32(c.R)<<16 | int32(c.G)<<8 | int32(c.B)
	}
	swatches := make([]swatchData, scene.Roles)
	for role := range scene.Role(scene.Roles) {
		for _, theme := range []scene.Theme{scene.Light, scene.Dark} {
			paint, swatch := role.Paint(theme, 0), &swatches[role]
			swatch.Name, swatch.Dashed, swatch.Bold = role.String(), paint.Dashed, paint.Bold
			swatch.Colours[theme] = [...]int32{number(paint.Fill), number(role.Paint(theme, scene.Shades-1).Fill), number(paint.Stroke)}
		}
	}
	return swatches
}

type swatchData struct {
	Name    string      `json:"name"`
	Colours [2][3]int32 `json:"colours"`
	Dashed  bool        `json:"dashed,omitempty"`
	Bold    bool        `json:"bold,omitempty"`
}
