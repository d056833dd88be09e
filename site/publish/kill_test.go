//go:build linux || darwin

package publish_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestKilledWriterLeavesAWholeSite(t *testing.T) {
	const variable = "PUBLISH_FOR_EVER"
	if dir := os.Getenv(variable); dir != "" {
		for n := range 10_000 {
			edition(fmt.Sprint(n)).publish(t, dir)
			fmt.Println("published")
		}
	}
	dir := filepath.Join(t.TempDir(), "out")
	for delay := range 12 {
		writer := exec.Command(os.Args[0], "-test.run", t.Name())
		writer.Env = append(os.Environ(), variable+"="+dir)
		progress, _ := writer.StdoutPipe()
		if err := writer.Start(); err != nil {
			t.Fatal(err)
		}
		if line, _ := bufio.NewReader(progress).ReadString('\n'); line != "published\n" {
			t.Errorf("after a kill, the next writer says %q", line)
		}
		time.Sleep(time.Duration(delay) * 700 * time.Microsecond)
		_ = writer.Process.Kill()
		_ = writer.Wait()
		edition(read(t, dir)["0.html"]).isIn(t, dir)
	}
}
