package manual

import (
	"os"
	"path/filepath"
	"testing"
)

const root = "../../.."

func read(tb testing.TB, path ...string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}
