package web

import (
	"context"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
)

func TestHostNames(t *testing.T) {
	local := &net.TCPAddr{IP: net.ParseIP("192.0.2.1"), Port: 80}
	for host, want := range map[string]bool{
		"localhost:8642": true, "LOCALHOST.": true, "127.0.0.1:1": true, "[::1]:8642": true, "192.0.2.1": true, "Laptop.test:80": true,
		"": false, "other.test": false, "localhost.other.test": false, "127.0.0.1.other.test": false, "192.0.2.2": false, "0.0.0.0:80": false,
	} {
		request := (&http.Request{Host: host}).WithContext(context.WithValue(t.Context(), http.LocalAddrContextKey, local))
		if got := callsUsByName(request, []string{"laptop.test"}); got != want {
			t.Errorf("Host %q: %v, want %v", host, got, want)
		}
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	c := start(t, small())
	moves := func(headers ...string) *http.Response {
		return c.send(http.MethodPost, "/api/v1/moves", "{}", headers...)
	}
	wantRefusal(t, c.send(http.MethodGet, "/", "", "Host", "other.test"), http.StatusForbidden, "--allow-host")
	wantRefusal(t, moves("Host", "other.test", "Origin", "http://other.test"), http.StatusForbidden, "--allow-host")
	for _, origin := range []string{"http://other.test", "null", "http://127.0.0.1:1"} {
		wantRefusal(t, moves("Origin", origin), http.StatusForbidden, "other sites")
	}
	wantRefusal(t, moves("Sec-Fetch-Site", "same-site"), http.StatusForbidden, "other sites")
	result[struct{}](t, moves("Origin", c.url), http.StatusOK)
}

func TestEveryFileOfThePageIsServedUnderThePolicy(t *testing.T) {
	c := start(t, small())
	must(t, fs.WalkDir(page, "page", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		response := c.send(http.MethodGet, strings.TrimPrefix(path, "page"), "")
		header := response.Header
		if response.StatusCode != http.StatusOK || strings.HasPrefix(header.Get("Content-Type"), "text/plain") ||
			!strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none'") || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s: status %d, headers %v", path, response.StatusCode, header)
		}
		content, err := io.ReadAll(response.Body)
		if found := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|\sstyle=|<style|https://`).Find(content); found != nil {
			t.Errorf("%s has %q", path, found)
		}
		return err
	}))
}

func TestOnlyThePageIsServed(t *testing.T) {
	for _, path := range []string{"/server.go", "/../server.go", "/word/", "/word/../../page.go", `/..\page.go`} {
		recorder, request := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)
		request.URL.Path = path
		servePage(recorder, request)
		wantRefusal(t, recorder.Result(), http.StatusNotFound, "there is nothing at")
	}
}
