package leave

import (
	"testing"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

func TestFingerprintTellsGamesApart(t *testing.T) {
	rules, lex := gametest.Toy()
	before := Fingerprint(rules, lex)
	if Fingerprint(gametest.Toy()) != before || Fingerprint(rules, gametest.New(1, 3, 3).Lexicon) == before {
		t.Error("it does not follow the words")
	}
	rules.Layout.Set(game.Square{}, game.Bonus{Letter: 1, Word: 2})
	if Fingerprint(rules, lex) == before {
		t.Error("it does not follow the board")
	}
}
