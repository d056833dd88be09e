package export

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/frontier/frontier/site/course"
	"github.com/frontier/frontier/site/lesson"
	"github.com/frontier/frontier/site/sandbox"
)

// OpenLesson reads the lesson at path, and opens the folder that its cells and
// images may read. If none is given, that is the course around the lesson.
func OpenLesson(path, folder string) (*lesson.Lesson, sandbox.Course, error) {
	var place sandbox.Course
	file, err := os.Open(path)
	if err != nil {
		return nil, place, err
	}
	defer file.Close()
	l, err := lesson.Read(path, file)
	if err != nil {
		return nil, place, err
	}
	own, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, place, err
	}
	top, err := filepath.Abs(cmp.Or(folder, courseAround(own)))
	if err != nil {
		return nil, place, err
	}
	within, err := filepath.Rel(top, own)
	if err != nil || !filepath.IsLocal(within) {
		return nil, place, fmt.Errorf("%s: the lesson is not inside --course %s", path, folder)
	}
	place.Dir = filepath.ToSlash(within)
	place.Files, err = course.Open(top)
	return l, place, err
}

// courseAround climbs from a lesson's folder for as long as the folder above has a home page.
func courseAround(folder string) string {
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(filepath.Dir(folder), name))
		return err == nil
	}
	for folder != filepath.Dir(folder) && (has("index.md") || has("index.ipynb")) {
		folder = filepath.Dir(folder)
	}
	return folder
}
