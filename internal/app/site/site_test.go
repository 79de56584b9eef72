package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The browser tests try the site itself.

func TestAFolderWithOtherFilesIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, index), []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := Write(dir, Options{}); err == nil || !strings.Contains(err.Error(), "holds other files") {
		t.Errorf("got %v", err)
	}
}

func TestTheVersionFollowsEveryInstalledFile(t *testing.T) {
	sealed := func(changed string) string {
		site := files{}
		if err := site.addPage(); err != nil {
			t.Fatal(err)
		}
		site[changed] = append(site[changed], '\n')
		if err := site.seal(); err != nil {
			t.Fatal(err)
		}
		return string(site[serviceWorker])
	}
	usual := sealed(dataFolder + "a")
	if sealed(dataFolder+"b") != usual {
		t.Error("data, which is fetched when needed, is installed")
	}
	for _, name := range []string{index, "api.js"} {
		if sealed(name) == usual {
			t.Errorf("a change to %s makes no new version", name)
		}
	}
}
