// Package site makes the page into files that any host can serve, from any folder. It works from
// the source: web/page, with web/static laid over it, and cmd/engine, which it compiles.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/bestmove/internal/app/web"
)

// Options are the flags of cmd/site. Word lists are paths.
type Options struct {
	Dictionary                string
	Offered                   []string
	Iterations, MaxIterations int
}

const (
	index         = "index.html"
	serviceWorker = "service-worker.js"
	// dataFolder holds what is fetched only when it is needed.
	dataFolder = "data/"
)

// files are by their paths within the site.
type files map[string][]byte

// Write takes a folder that is new, empty or an earlier site, and removes nothing from it.
func Write(dir string, options Options) error {
	entries, _ := os.ReadDir(dir) // writing reports any fault
	if _, err := os.Stat(filepath.Join(dir, engineFile)); err != nil && slices.ContainsFunc(entries, isVisible) {
		return fmt.Errorf("%s holds other files; choose a folder that is new or empty", dir)
	}
	site := files{}
	if err := site.addData(options); err != nil {
		return err
	}
	for _, add := range []func() error{site.addEngine, site.addPage, site.seal} {
		if err := add(); err != nil {
			return err
		}
	}
	for name, content := range site {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func isVisible(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }

func (site files) addPage() error {
	root, err := goTool(nil, "list", "-f", "{{.Module.Dir}}", module+"/cmd/site")
	if err != nil {
		return err
	}
	for _, folder := range []string{"page", "static"} {
		source := os.DirFS(filepath.Join(root, "internal/app/web", folder))
		if err := eachFile(source, func(name string, content []byte) { site[name] = content }); err != nil {
			return err
		}
	}
	for _, name := range []string{"LICENSE", "NOTICE"} {
		if site[name+".txt"], err = os.ReadFile(filepath.Join(root, name)); err != nil {
			return err
		}
	}
	return nil
}

func eachFile(folder fs.FS, use func(name string, content []byte)) error {
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !isVisible(entry) {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		use(name, content)
		return err
	})
}

// seal names the version after the content, and tells the service worker what belongs to it.
func (site files) seal() error {
	digests := map[string]string{}
	for name, content := range site {
		if !strings.HasPrefix(name, dataFolder) {
			digests[name] = integrity(content)
		}
	}
	version := shortDigest(fmt.Append(nil, digests, head))
	maps.DeleteFunc(digests, func(name, _ string) bool { return name == index || name == serviceWorker })
	release, err := json.Marshal(map[string]any{"version": version, "digests": digests})
	return errors.Join(err,
		site.replace(index, "</title>", "</title>"+fmt.Sprintf(head, version, contentPolicy())),
		site.replace(serviceWorker, `{ version: "", digests: {} }`, string(release)))
}

const head = `
  <meta name="version" content="%s">
  <meta http-equiv="Content-Security-Policy" content="%s">
  <meta name="referrer" content="same-origin">
  <link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="icon-192.png">
  <script type="module" src="transport.js"></script>`

// contentPolicy is the server's, with room for the engine, and without what only a header can say.
func contentPolicy() string {
	return strings.NewReplacer(
		"script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'; manifest-src 'self'",
		"trusted-types 'none'", "trusted-types workers",
		"frame-ancestors 'none'; ", "",
	).Replace(web.ContentPolicy)
}

func (site files) replace(name, old, with string) error {
	if !bytes.Contains(site[name], []byte(old)) {
		return fmt.Errorf("%s has no %s", name, old)
	}
	site[name] = bytes.Replace(site[name], []byte(old), []byte(with), 1)
	return nil
}

// integrity is the digest as a browser checks it.
func integrity(content []byte) string {
	digest := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
}

func shortDigest(content []byte) string {
	digest := sha256.Sum256(content)
	return fmt.Sprintf("%x", digest[:8])
}
