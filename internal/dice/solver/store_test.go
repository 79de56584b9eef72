package solver

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"example.com/bestmove/internal/dice"
)

// A table is too large to commit, so its digest stands for it. That holds every
// processor to the same bits, and the stored form to its version.
func TestStoredFormIsThatOfItsVersion(t *testing.T) {
	digest := sha256.New()
	if err := binary.Write(digest, binary.LittleEndian, solved(t, dice.Forced).values); err != nil {
		t.Fatal(err)
	}
	fmt.Fprint(digest, gameOf(dice.Forced).entries)
	if got, want := fmt.Sprintf("%s %.8x", format, digest.Sum(nil)), "dice 1 f72088ccfb3e1110"; got != want {
		t.Errorf("got %q, want %q; a change of the table needs a new format", got, want)
	}
}

func TestCacheGivesBackWhatWasBuilt(t *testing.T) {
	t.Setenv("BESTMOVE_CACHE", t.TempDir())
	want, builds := []float64{0, 1.0 / 3, 1e-300}, 0
	for _, inputs := range []string{"a", "a", "b"} {
		got, err := cachedAlone(t.Context(), "test", inputs, func() ([]float64, error) {
			builds++
			return want, nil
		})
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
	}
	if builds != 2 {
		t.Errorf("built %d times for two keys", builds)
	}
}
