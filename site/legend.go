package site

import (
	"fmt"
	"maps"
	"slices"

	"github.com/frontier/frontier/pathfind/diag"
	"github.com/frontier/frontier/site/scene"
)

// legendRoles gives, for each name that prose may use, the role whose outline has its colour.
var legendRoles = map[string]scene.Role{
	"start":      scene.StartRing,
	"goal":       scene.GoalRing,
	"frontier":   scene.Frontier,
	"expanded":   scene.Expanded,
	"path":       scene.Path,
	"backward":   scene.BackFrontier,
	"scan":       scene.Scan,
	"forced":     scene.Forced,
	"teleporter": scene.Teleporter,
	"marked":     scene.Marked,
}

// legendColour returns the CSS colour for a word such as "[the path]{.path}".
func legendColour(name string) (string, error) {
	role, ok := legendRoles[name]
	if !ok {
		return "", diag.Unknown("colour", name, slices.Sorted(maps.Keys(legendRoles)))
	}
	return fmt.Sprintf("light-dark(%s,%s)", scene.Hex(role.Paint(scene.Light, 0).Stroke), scene.Hex(role.Paint(scene.Dark, 0).Stroke)), nil
}
