package leave

import (
	"fmt"

	"github.com/zeebo/xxh3"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// Fingerprint stands for the rules and the words, however they were written down, so
// that work on different games is never added up. Stored files hold it, so it leaves out the ending, which came later.
func Fingerprint(rules *game.Rules, lex *lexicon.Lexicon) string {
	o := OriginOf(rules, lex)
	return fmt.Sprintf("%016x", xxh3.Hash(fmt.Appendln(nil, lex.Digest(), o.Letters, o.Values, o.Counts, o.RackSize, o.Bingo, o.Board)))
}

// Fingerprint stands for the table's values, whatever its file is called on each machine.
func (t *Table) Fingerprint() string {
	return fmt.Sprintf("%016x", xxh3.Hash(AppendTerms(nil, t.terms)))
}
