package train

import (
	"bytes"
	"os"
	"testing"

	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

func TestVersionOneStillOpens(t *testing.T) {
	data := must(os.ReadFile("testdata/v1.training"))
	training := must(Decode("v1.training", data))
	if played, all := training.Progress(shard.Shard{}); played != 16 || all != 16 || !bytes.Equal(training.Encode(), data) {
		t.Errorf("it has %d of %d games, or is written differently now", played, all)
	}
	if blank := must(training.Table()).Value(game.NewRack(game.Blank)); blank <= 0 {
		t.Errorf("its blank is worth %d", blank)
	}
}

// FuzzDecode seals its input, as the checksum would turn nearly all of it away.
func FuzzDecode(f *testing.F) {
	rules, lex := gametest.Toy()
	plan := must(New(rules, lex, 1, 1)).plan
	f.Add(4, warmUps, []byte{2, 2, 9, 2, 8, 40, 6, 2, 7})
	f.Fuzz(func(t *testing.T, rackSize, round int, body []byte) {
		plan.Origin.RackSize = rackSize
		training, err := Decode("fuzz", format.Seal(header{plan, round, shard.Set{{To: 1}}}, body))
		if err != nil {
			return
		}
		if _, err := training.Table(); (err == nil) != (round == warmUps) {
			t.Errorf("round %d: %v", round, err)
		}
	})
}
