package solve_test

import (
	"fmt"
	"testing"

	"example.com/bestmove/solve"
)

var shortRecord = &solve.File{Name: "short.gcg", Data: []byte(`#player1 ann Ann
#player2 bob Bob
>ann: ACTQ 3B CAT +10 10
>bob: SVV -VV +0 0
>ann: EQS 3B ...S +7 17
`)}

func TestPositionsCarryScoresAndRacks(t *testing.T) {
	game := open(t, smallConfig())
	position := must(game.Position(solve.Source{CGP: "5/5/1CAT1/5/5 ES/AQ 3/10 1 lex MINE;"}))
	wantText(t, must(position.Play("3B CATS")).CGP(), "5/5/1CATS/5/5 E/AQ 9/10 0 lex MINE;")
	wantText(t, position.CGP(), "5/5/1CAT1/5/5 ES/AQ 3/10 1 lex MINE;")

	for want, source := range map[string]solve.Source{
		"5/5/1CAT1/5/5 SVV/ 0/10 0": {GCG: shortRecord, Turn: 2},
		"5/5/1CATS/5/5 A?/ 0/17 0":  {GCG: shortRecord, Rack: " a"},
		"5/5/5/5/5 B/C 1/2 0":       {CGP: "5/5/5/5/5 A/ 7/8 0", Rack: "B", OpponentRack: "C", Scores: &[2]int64{1, 2}},
	} {
		wantText(t, must(game.Position(source)).CGP(), want)
	}
}

func TestPositionRefusesWrongInput(t *testing.T) {
	config := smallConfig()
	config.RackSize = 4
	game := open(t, config)
	for want, source := range map[string]solve.Source{
		"not from two":         {Board: lines("b", catBoard), CGP: "5/5/5/5/5 A/ 0/0 0"},
		"only a GCG":           {Turn: 1},
		"no turn 9":            {GCG: shortRecord, Turn: 9},
		"the rack size is 4":   {Rack: "ABCDE"},
		"the rack has 6 tiles": {CGP: "5/5/5/5/5 ABCDEF/ 0/0 0"},
		"the opponent's rack":  {OpponentRack: "1"},
		"b.txt, line 1":        {Board: lines("b.txt", "%.... . . . .")},
	} {
		_, err := game.Position(source)
		wantInputError(t, err, want)
	}
}

func TestALongRackSetsTheRackSize(t *testing.T) {
	game := open(t, smallConfig())
	for _, source := range []solve.Source{{Rack: "ABCDEFGH"}, {CGP: "5/5/5/5/5 ABCDEFGH/ 0/0 0"}} {
		position := must(game.Position(source))
		wantText(t, []int{position.Rules().RackSize, game.Rules().RackSize, len(position.Notes())}, "[8 7 1]")
	}
}

func TestOdditiesAreWarnings(t *testing.T) {
	position := must(open(t, smallConfig()).Position(solve.Source{Board: lines("b", "ZZ... ..... .CAT. ..... ....."), Rack: "A"}))
	wantText(t, position.Notes(), "[{on the board, but not in the word list: 1A ZZ true} "+
		"{the tiles on the board form 2 islands that do not touch true} "+
		"{the tile Z is used more often than the 1 that the set has, so none is unseen true}]")
	unseen := position.Unseen()
	wantText(t, []any{unseen[0], unseen[len(unseen)-2:]}, "[{A 1 7} [{Y 4 2} {? 0 2}]]")
}

func TestRecord(t *testing.T) {
	record := must(open(t, smallConfig()).Record(*shortRecord))
	wantText(t, record.Players, "[Ann Bob]")
	wantText(t, record.Turns, "[{0 ACQT play 3B CAT  10 10 false} {1 SVV exchange   VV 0 0 false} {0 EQS play 3B CATS  7 17 false}]")
	wantText(t, record.Notes, "[{short.gcg, line 5: the play is recorded as +7 but scores +6 true}]")
	wantText(t, string(record.GCG), string(shortRecord.Data))
}

func TestCGPNamesEveryPresetSoThatItReadsBack(t *testing.T) {
	for _, preset := range solve.Presets() {
		for _, language := range preset.Languages {
			game := open(t, solve.Config{Game: preset.Name, Language: language, RulesOnly: true})
			source := solve.Source{CGP: must(game.Position(solve.Source{Rack: "A"})).CGP()}
			config := source.Config()
			config.RulesOnly = true
			named := open(t, config)
			wantText(t, named.Rules(), fmt.Sprint(game.Rules()))
			wantText(t, must(named.Position(source)).Notes(), "[]")
		}
	}
}

func TestOtherRulesThanTheNamedOnesAreAWarning(t *testing.T) {
	game := open(t, solve.Config{RulesOnly: true})
	const empty = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 A/ 0/0 0 "
	for operations, want := range map[string]string{
		"ld slovene;":   `tile set "slovene", but is read with "english"`,
		"lex FRA20;":    `tile set "french", but is read with "english"`,
		"bdn wwf;":      `board "wwf", but is read with "standard"`,
		"bb 35;":        `bingo "35", but is read with "50"`,
		"var wordsmog;": `variant "wordsmog", but is read with "classic"`,
	} {
		wantText(t, must(game.Position(solve.Source{CGP: empty + operations})).Notes(), "[{the position names the "+want+" true}]")
	}
	wantText(t, must(game.Position(solve.Source{CGP: empty + "bdn CrosswordGame; ld English; lex NWL23; var classic;"})).Notes(), "[]")

	record := &solve.File{Data: []byte("#player1 a A\n#player2 b B\n#board-layout SuperCrosswordGame\n#lexicon RD28\n")}
	named := solve.Source{GCG: record}.Config()
	wantText(t, []string{named.Game, named.Language}, "[super german]")
}
