package server

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/frontier/frontier/site/web"
)

func (s *Server) handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /.frontier/events", s.serveEvents)
	routes.HandleFunc("GET /", s.serveFile)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Another name means that a web page has pointed its own domain at this machine, to read the course.
		if name := (&url.URL{Host: r.Host}).Hostname(); !slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, strings.ToLower(name)) {
			http.Error(w, "This server answers only to localhost.", http.StatusForbidden)
			return
		}
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		routes.ServeHTTP(w, r)
	})
}

// serveEvents streams the state, now and whenever it changes.
func (s *Server) serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		now := s.current.Load()
		data, _ := json.Marshal(now) // Strings always encode.
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", data)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-now.replaced:
		case <-r.Context().Done():
			return
		}
	}
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	now := s.current.Load()
	if now.site == nil {
		var page bytes.Buffer
		err := web.WritePage(&page, "Not built yet", "<h1>The course has not built yet</h1>")
		now.servePage(w, http.StatusInternalServerError, page.Bytes(), err)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	contents, err := now.site.ReadFile(name)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && now.site.Has(name+"/index.html"):
		http.Redirect(w, r, "/"+(&url.URL{Path: name}).EscapedPath()+"/", http.StatusFound)
	case missing:
		contents, err = now.site.ReadFile("404.html")
		now.servePage(w, http.StatusNotFound, contents, err)
	case err != nil || path.Ext(name) == ".html":
		now.servePage(w, http.StatusOK, contents, err)
	default:
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(contents)))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(contents))
	}
}

// servePage sends a page, or the error from making it, with the script that keeps it up to date.
func (now *state) servePage(w http.ResponseWriter, status int, page []byte, pageErr error) {
	reload, err := web.Load("reload")
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	if pageErr != nil {
		status, page = http.StatusInternalServerError, []byte("<!doctype html><pre>"+html.EscapeString(pageErr.Error())+"</pre>")
	}
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	fmt.Fprintf(w, `%s<style>%s</style><script data-version="%s">%s</script>%s`, page[:end], reload.Style, now.Version, reload.Script, page[end:])
}
