package site_test

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/frontier/frontier/pathfind/testenv"
	"github.com/frontier/frontier/site/browsertest"
)

// Scattered walls make the heaviest pages: little repeats, and depth-first search wanders over a third of the map.
func TestAComparisonOnA512By512MapFitsItsPageAndPlays(t *testing.T) {
	grid, err := os.ReadFile(testenv.Shared(t, "maps", "random512-10-0.map"))
	if err != nil {
		t.Fatal(err)
	}
	files := build(t, sources{"big.map": string(grid), "a.md": cell(`compare(read_map("big.map", start=(19, 44), goal=(509, 436)))`)}.files())
	if size := len(files["a.html"]); size > 1_500_000 {
		t.Errorf("the page has %d bytes", size)
	}
	page := browsertest.Open(t, written(t, files)+"/a.html")
	page.Click(".player canvas")
	browsertest.Eval[bool](page, `players.of(document.querySelector(".player")).then((found) => Boolean(window.player = found))`)
	page.Press(kb.Home + kb.ArrowRight)
	page.Wait("player.step === 1")
	page.Press(" ")
	page.Wait("player.step > 1000")
}
