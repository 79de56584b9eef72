//go:build unix

package promises

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// checkStoredFiles has the release write each kind of file, and today's program go on from it.
// The page's links are held to their fixtures by the browser tests.
func checkStoredFiles(t *testing.T, released, today build) {
	for _, rules := range []string{"", " --game wordfeud", " --game wordfeud --language french --dictionary words.txt"} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "words.txt"), []byte("retains\nstair\nes\nre\nte\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, shard := range []string{"1/2", "2/2"} {
			for _, job := range []string{"arena leave score --games 8", "train --games 4"} {
				released.run(t, dir, job+rules+" --shard "+shard)
				today.run(t, dir, job+rules+" --shard "+shard) // refuses a file that it cannot resume
			}
		}
		merged := "arena merge arena-1-of-2.json arena-2-of-2.json --json"
		checkFields(t, merged, released.run(t, dir, merged), today.run(t, dir, merged))
		released.run(t, dir, "train merge train-1-of-2.training train-2-of-2.training --out old.leaves")
		today.run(t, dir, "train merge train-1-of-2.training train-2-of-2.training --out new.leaves")
		want := released.run(t, dir, "train export old.leaves")
		if today.run(t, dir, "train export old.leaves") != want || today.run(t, dir, "train export new.leaves") != want {
			t.Errorf("with%s the leaves have other values", rules)
		}

		released.run(t, dir, "init own"+strings.TrimSuffix(rules, " --dictionary words.txt"))
		moves := "moves board.txt bonus.csv AEINRST --dictionary ../words.txt --limit 1"
		if old, now := released.run(t, filepath.Join(dir, "own"), moves), today.run(t, filepath.Join(dir, "own"), moves); !strings.HasPrefix(now, old) {
			t.Errorf("its settings gave\n%s\nand now give\n%s", old, now)
		}
	}
	review := "dice review examples/dice-game.txt --json"
	checkFields(t, review, released.run(t, released.source, review), today.run(t, released.source, review))
}
