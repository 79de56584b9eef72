package atomicfile

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gofrs/flock"
	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/base/fault"
)

// Drafts and locks are hidden files. Their names do not hold the target's, which may be as long as a name can be.
const (
	hiddenPrefix = ".bestmove-"
	draftSuffix  = ".draft"
	lockSuffix   = ".lock"
	folderLock   = hiddenPrefix + "folder"
)

// Lock keeps other runs from locking a file that this one reads and then saves, until
// release is called or the process ends. Like Check, it fails if the file cannot be written.
func Lock(path string) (release func(), err error) {
	if err := Check(path); err != nil || IsStream(path) {
		return func() {}, err
	}
	folder, name := filepath.Split(resolve(path))
	defer enter(folder)()
	release, taken := hold(fmt.Sprintf("%s%s%x%s", folder, hiddenPrefix, xxh3.HashString(name), lockSuffix), (*flock.Flock).TryLock)
	if taken {
		return release, fault.At(path, 0, "another run of bestmove is using this file; wait for it to end, or choose another")
	}
	return release, nil
}

// enter waits for the sole right to make drafts and locks in a folder. Any draft
// that is there then, and any lock that nobody holds, was left by a run that was killed.
func enter(folder string) (leave func()) {
	isAlone := false
	leave, _ = hold(filepath.Join(folder, folderLock), func(lock *flock.Flock) (bool, error) {
		err := lock.Lock()
		isAlone = err == nil
		return isAlone, err
	})
	entries, _ := os.ReadDir(filepath.Clean(folder))
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case !isAlone || !strings.HasPrefix(entry.Name(), hiddenPrefix):
		case strings.HasSuffix(path, draftSuffix):
			_ = os.Remove(path)
		case strings.HasSuffix(path, lockSuffix):
			release, _ := hold(path, (*flock.Flock).TryLock)
			release()
		}
	}
	return leave
}

// hold locks a file that is there only while it is held. Where the file system has no locks, the work goes on without.
func hold(path string, acquire func(*flock.Flock) (bool, error)) (release func(), taken bool) {
	for {
		lock := flock.New(path, flock.SetPermissions(0o666))
		if locked, err := acquire(lock); !locked {
			return func() {}, err == nil
		}
		held, err := lock.Stat()
		if named, _ := os.Stat(path); err != nil || os.SameFile(held, named) {
			return sync.OnceFunc(func() {
				err := os.Remove(path)
				if _ = lock.Close(); err != nil {
					_ = os.Remove(path) // Windows removes only a file that nobody has open
				}
			}), false
		}
		_ = lock.Close() // its last holder removed it while we waited
	}
}
