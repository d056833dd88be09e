package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// BenchmarkStartUp times a whole process that runs a small search.
func BenchmarkStartUp(b *testing.B) {
	program, maze := filepath.Join(b.TempDir(), "frontier"), filepath.Join(b.TempDir(), "maze.txt")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%s", output)
	}
	if err := os.WriteFile(maze, []byte("S..#....\n.#.#.##.\n.#...#.G\n"), 0o644); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if err := exec.Command(program, "run", maze).Run(); err != nil {
			b.Fatal(err)
		}
	}
}
