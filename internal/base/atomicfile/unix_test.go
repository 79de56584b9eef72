//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestALinkLeadsToItsTarget(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "game.txt"), filepath.Join(t.TempDir(), "link")
	relative, err := filepath.Rel(filepath.Dir(link), target)
	must(t, errors.Join(err, os.Symlink(relative, link)))
	for _, text := range []string{"made", "replaced"} {
		must(t, Write(link, []byte(text)))
		holds(t, target, text)
	}
	release, err := Lock(link)
	must(t, err)
	defer release()
	if _, err := Lock(target); err == nil {
		t.Error("the link and its target have a lock each")
	}
	must(t, os.Symlink("link-loop", link+"-loop"))
	if err := Write(link+"-loop", nil); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("a link to itself gives %v", err)
	}
}

func TestAPipeIsWrittenTo(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, errors.Join(syscall.Mkfifo(pipe, 0o600), Check(pipe)))
	written := make(chan error, 1)
	go func() { written <- Write(pipe, []byte("flows")) }()
	holds(t, pipe, "flows")
	must(t, <-written)
	if !IsStream(pipe) {
		t.Error("the pipe was replaced")
	}
}

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	path := filepath.Join(t.TempDir(), "answer.txt")
	for _, want := range []fs.FileMode{0o600, 0o664} {
		must(t, Write(path, nil))
		if info, err := os.Stat(path); err != nil || info.Mode() != want {
			t.Errorf("got %v, %v; want the mode %v", info, err, want)
		}
		must(t, os.Chmod(path, 0o664))
	}
}
