// Package frontier holds the Go source of the browser's engine, so that a program
// installed from source can compile it. It is here because go:embed cannot reach "..".
//
// The searches are in package pathfind, and the command is cmd/frontier.
package frontier

import "embed"

// EngineSources is a module that holds cmd/engine and every package that it imports.
//
//go:embed go.mod go.sum cmd/engine/*.go pathfind/*.go pathfind/*/*.go trace/*.go trace/*/*.go
//go:embed site/chart/*.go site/crowd/*.go site/figure/*.go site/lesson/*.go site/live/*.go
//go:embed site/notebook/*.go site/notebook/*/*.go site/output/*.go site/report/*.go
//go:embed site/scene/*.go site/scene/*/*.go site/svg/*.go site/terminal/*.go
var EngineSources embed.FS
