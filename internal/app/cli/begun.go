package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/solve"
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

// openAsBegun is openEngine for a job that may have saved files. One begun under the first release's defaults goes on with them.
func openAsBegun[W savable[W]](cmd *cobra.Command, f *gameFlags, saved []string, decode decoder[W]) (engine, error) {
	e, err := f.openEngine(cmd)
	if err != nil {
		return e, err
	}
	path, begun := firstFingerprint(cmd, saved, decode)
	then, differs := f.asFirstReleased(e)
	if begun == "" || differs == "" || begun == leave.Fingerprint(e.Rules, e.Lexicon) {
		return e, nil
	}
	earlier, err := then.openEngine(cmd)
	if err != nil {
		return e, nil //nolint:nilerr // the job will say that the file does not fit
	}
	if begun == leave.Fingerprint(earlier.Rules, earlier.Lexicon) {
		tell(cmd, "note", "%s was begun with %s, so that is used", path, differs)
		e, earlier = earlier, e
	}
	earlier.close()
	return e, nil
}

// asFirstReleased spells out what these flags meant in the first release, and says what differs from e, if anything.
func (f gameFlags) asFirstReleased(e engine) (then *gameFlags, differs string) {
	if f.dictionary == "" && slices.Contains([]string{wordlist.English, wordlist.NorthAmerican}, e.parts.WordList().Name) {
		f.config.WordList = wordlist.Filtered
		return &f, "the word list " + wordlist.Filtered
	}
	today, _ := preset.Find(f.config.Game, f.config.Language) // e was opened with it
	if language := today.Language.Name; today.Game.Name == "wordfeud" && language != "english" && language != "dutch" {
		standard, _ := preset.Find("standard", language)
		f.config.Scores, f.config.Tiles = (*solve.File)(&standard.Scores), (*solve.File)(&standard.Tiles)
		return &f, "the standard " + language + " tile set"
	}
	return nil, ""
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
