package web

import (
	"cmp"
	"embed"
	"net/http"
	"path"
	"strings"

	"example.com/bestmove/internal/app/api"
)

//go:embed page
var page embed.FS

func servePage(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	content, err := page.ReadFile("page/" + name)
	switch {
	case err != nil:
		fail(w, api.Refuse(api.ErrNotFound, "there is nothing at %q", r.URL.Path))
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		refuseMethod(w, r, http.MethodGet)
	default:
		w.Header().Set("Content-Type", contentType(name))
		_, _ = w.Write(content) // only a client that has left can fail it
	}
}

// contentType does not ask package mime, which on Windows believes whatever the registry says.
func contentType(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	}
	return "text/plain; charset=utf-8"
}
