package site

import (
	"cmp"
	"path"
	"slices"
)

// applyOrder sorts each stretch of one folder's lessons by the order in their front matter.
// Indexes and chapters keep their places.
func applyOrder(pages []*page) {
	for len(pages) > 0 {
		folder, length := path.Dir(pages[0].URL), 1
		if path.Base(pages[0].URL) != "index.html" {
			for length < len(pages) && path.Dir(pages[length].URL) == folder {
				length++
			}
		}
		slices.SortStableFunc(pages[:length], func(a, b *page) int { return cmp.Compare(a.lesson.Meta.Order, b.lesson.Meta.Order) })
		pages = pages[length:]
	}
}
