package browsertest

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A host serves a static site from a sub-folder, with no special headers.
type host struct {
	address string

	mutex   sync.Mutex
	files   http.Handler // nil while there is no network
	fetched []string
}

// newHost takes the flags of "bestmove serve".
func newHost(t testing.TB, flags ...string) *host {
	t.Helper()
	needChromium(t)
	const folder = "/some/folder/"
	h := &host{}
	h.publish(writeSite(t, flags...))
	server := httptest.NewServer(http.StripPrefix(folder, h))
	t.Cleanup(server.Close)
	h.address = server.URL + folder
	forgetAfterwards(t, h.address)
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mutex.Lock()
	files := h.files
	h.fetched = append(h.fetched, r.URL.Path)
	h.mutex.Unlock()
	if files == nil {
		panic(http.ErrAbortHandler)
	}
	r.Header.Del("If-Modified-Since") // versions may be written within a second
	files.ServeHTTP(w, r)
}

// publish serves that folder from now on, or for "" nothing.
func (h *host) publish(dir string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.files = nil; dir != "" {
		h.files = http.FileServer(http.Dir(dir))
	}
}

// count is how many requests so far were for paths that start so.
func (h *host) count(prefix string) int {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return len(slices.DeleteFunc(slices.Clone(h.fetched), func(path string) bool { return !strings.HasPrefix(path, prefix) }))
}

func writeSite(t testing.TB, flags ...string) string {
	t.Helper()
	var args []string
	for flag := range slices.Chunk(flags, 2) {
		switch flag[0] {
		case "--dictionary", "--iterations", "--max-iterations":
			args = append(args, flag...)
		case "--dictionaries":
			lists, _ := filepath.Glob(filepath.Join(flag[1], "*"))
			for _, list := range lists {
				args = append(args, "--offer", list)
			}
		case "--max-runs":
		default:
			t.Skipf("the static site has nothing like %s", flag[0])
		}
	}
	dir := filepath.Join(scratch, fmt.Sprintf("site-%x", sha256.Sum256(fmt.Append(nil, args))))
	if _, err := os.Stat(dir); err != nil {
		writer := exec.Command(siteWriter, append(args, dir)...)
		writer.Dir = root
		if output, err := writer.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	return dir
}
