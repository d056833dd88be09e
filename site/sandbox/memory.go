package sandbox

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	maxIdleMemory = 128 << 20
	watchInterval = 2 * time.Millisecond
	// hopeless is more than garbage could explain, as the collector strives to stay near the limit.
	hopeless = 3 * MaxMemory
)

func limitMemory() {
	debug.SetMemoryLimit(MaxMemory + MaxMemory/8)
	debug.SetGCPercent(400) // the limit above bounds the heap, so spend memory to save time
	debug.SetMaxStack(MaxMemory / 4)
}

// watchMemory ends the process, after calling exceeded, once it holds more than the limit. The
// runtime's own count serves on every system, and includes an allocation before its pages are touched.
// Stop looks a last time, and returns the bytes in use.
func watchMemory(exceeded func()) (stop func() uint64) {
	check := func() uint64 {
		used := memoryInUse()
		if used > MaxMemory && used < hopeless {
			runtime.GC() // garbage does not count
			used = readMetric("/gc/heap/live:bytes")
		}
		if used > MaxMemory {
			exceeded()
			os.Exit(1)
		}
		return used
	}
	ticker, stopped := time.NewTicker(watchInterval), make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				check()
			case <-stopped:
				return
			}
		}
	}()
	return func() uint64 {
		ticker.Stop()
		stopped <- struct{}{}
		return max(memoryInUse(), check())
	}
}

func memoryInUse() uint64 { return readMetric("/memory/classes/heap/objects:bytes") }

func readMetric(name string) uint64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
