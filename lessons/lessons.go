// Package lessons holds the built-in course.
package lessons

import "embed"

// Files is the course: its Markdown and its maps.
//
//go:embed *
var Files embed.FS
