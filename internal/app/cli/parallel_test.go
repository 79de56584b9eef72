package cli

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestShardsUnderGNUParallel(t *testing.T) {
	if version, _ := exec.Command("parallel", "--version").Output(); !bytes.HasPrefix(version, []byte("GNU parallel")) {
		if os.Getenv("BESTMOVE_TEST_TOOLS") == "required" {
			t.Fatal("GNU parallel is not installed")
		}
		t.Skip("GNU parallel is not installed")
	}
	testscript.Run(t, testscript.Params{Files: []string{filepath.Join("testdata", "parallel.txtar")}})
}
