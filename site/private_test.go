package site_test

import (
	"bytes"
	"maps"
	"strings"
	"testing"
)

// withSecrets puts a word, and a map that spells it differently, in every place that readers must not see.
const withSecrets = `---
title: Homework
---

::: {.solution}
The first paragraph gives a description: WORD, $WORD$, '{starlark} "WORD"', [a link](https://example.org/WORD).

## A heading about WORD

'''{starlark}
#| caption: WORD
astar(grid("MAP"))  # The first figure gives a preview.
'''
:::

::: notes
Say WORD.[^note]

[^note]: WORD again.

'''{starlark}
print("WORD")
'''
:::

## Task

- A step.

  ::: {.callout-tip .solution title="WORD"}
  WORD in a list.
  :::

'''{starlark}
#| solution: true
answer = "WORD"
bfs(read_map("key.txt"))
'''

'''{starlark}
bfs(grid("S.G"))
'''
`

const notebookWithSecrets = `{"nbformat": 4, "cells": [
 {"cell_type": "markdown", "metadata": {"tags": ["solution"]}, "source": "WORD"},
 {"cell_type": "markdown", "metadata": {"slideshow": {"slide_type": "notes"}}, "source": "WORD"},
 {"cell_type": "code", "metadata": {"tags": ["solution"]}, "source": "print('WORD')"},
 {"cell_type": "code", "metadata": {}, "source": "1", "outputs": [{"output_type": "stream", "name": "stdout", "text": "WORD"}]}
]}`

// Searching the files would miss what is compressed, encoded or drawn. A site that
// is the same whatever the secrets are cannot hold them in any form.
func TestNoFileOfASiteDependsOnSolutionsOrNotes(t *testing.T) {
	course := func(word, grid string) sources {
		fill := strings.NewReplacer("WORD", word, "MAP", grid).Replace
		return sources{"a.md": fill(strings.ReplaceAll(withSecrets, "'", "`")), "b.ipynb": fill(notebookWithSecrets), "key.txt": grid}
	}
	one, other := build(t, course("apples", "S..G").files()), build(t, course("pears", "G.#...S").files())
	for _, name := range []string{"a.html", "a.slides.html", "a.cells.js", "a.preview.png", "b.cells.js", "assets/sections.js"} {
		if one[name] == nil {
			t.Errorf("the site lacks %s", name)
		}
	}
	if !maps.EqualFunc(one, other, bytes.Equal) {
		wantNowhere(t, one, "apples")
		t.Error("the two sites differ")
	}
}
