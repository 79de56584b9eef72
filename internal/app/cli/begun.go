package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/wordlist"
)

// savedFiles starts with the one that this run keeps its games in, or "". Those of the other shards follow, if their names are known.
func (f *selfPlayFlags) savedFiles(prefix, suffix string) []string {
	if f.out != "" || f.shard.IsWhole() {
		return []string{f.out}
	}
	name := func(index any) string { return fmt.Sprintf("%s-%v-of-%d%s", prefix, index, f.shard.Count, suffix) }
	others, _ := filepath.Glob(name("*")) // the pattern is sound
	return append([]string{name(f.shard.Index)}, others...)
}

// openAsBegun is openEngine for a job that may have saved files. If it
// was begun when the first release's list was the default, it goes on with that.
func openAsBegun[W savable[W]](cmd *cobra.Command, f *gameFlags, saved []string, decode decoder[W]) (engine, error) {
	e, err := f.openEngine(cmd)
	if err != nil || f.dictionary != "" || !slices.Contains([]string{wordlist.English, wordlist.NorthAmerican}, e.parts.WordList().Name) {
		return e, err
	}
	path, begun := firstFingerprint(cmd, saved, decode)
	if begun == "" || begun == leave.Fingerprint(e.Rules, e.Lexicon) {
		return e, nil
	}
	then := *f
	then.config.WordList = wordlist.Filtered
	earlier, err := then.openEngine(cmd)
	if err != nil {
		return e, nil //nolint:nilerr // the job will say that the file does not fit
	}
	if begun == leave.Fingerprint(earlier.Rules, earlier.Lexicon) {
		tell(cmd, "note", "%s was begun with the word list %s, so that is used", path, wordlist.Filtered)
		e, earlier = earlier, e
	}
	earlier.close()
	return e, nil
}

func firstFingerprint[W savable[W]](cmd *cobra.Command, paths []string, decode decoder[W]) (path, fingerprint string) {
	for _, path := range paths {
		if path == "" || atomicfile.IsStream(path) {
			continue
		}
		if work, err := mergeFiles(cmd, []string{path}, decode); err == nil {
			return path, work.Fingerprint()
		}
	}
	return "", ""
}
