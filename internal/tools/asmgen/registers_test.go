package asmgen

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Short of registers, avo takes those that only AVX-512 has. The code then
// passes every test on a processor with AVX-512, and crashes on one without.
func TestOnlyAVX512CodeUsesItsRegisters(t *testing.T) {
	wide, files := regexp.MustCompile(`\b([XY](1[6-9]|[23]\d)|Z\d+|K[0-7])\b`), 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, "_amd64.s") {
			return err
		}
		files++
		code, err := os.ReadFile(path)
		for function := range strings.SplitSeq(string(code), "\nTEXT ") {
			name, _, _ := strings.Cut(function, "(")
			if register := wide.FindString(function); register != "" && !strings.Contains(name, "AVX512") {
				t.Errorf("%s in %s uses %s", name, path, register)
			}
		}
		return err
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d assembly files: %v", files, err)
	}
}
