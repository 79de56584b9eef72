package api

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

func followed(rack string, steps ...step) document {
	return document{Rack: &rack, History: &history{Seat: new(0), Steps: steps}}
}

func TestAFollowedGameKeepsBothScoresAndOurRack(t *testing.T) {
	c, d := start(t, small()), followed("SS", step{"8H CAT", "ACSTVVW"})
	if a := ask[account](c, "table", d); a.Seat != 0 || a.Mover != 1 || a.State.Rack != "SS" || a.State.Score != 10 || a.Source.State == nil {
		t.Errorf("on the opponent's turn: %+v", a)
	}
	d.History.Steps = append(d.History.Steps, step{Action: "I8 AZ"})
	a := ask[account](c, "table", d)
	if a.State.Score != 10 || a.State.OpponentScore != 21 || fmt.Sprint(a.Phonies) != "[I8 AZ]" || a.Source.GCG == nil {
		t.Errorf("after it: %+v", a)
	}
	if moves := ask[moveList](c, "moves", a.Source).Moves; moves[0].Word != "CATS" && moves[0].Word != "SCAT" {
		t.Errorf("its source gives %v", moves)
	}
	d.Rack, d.Turn, d.Side = nil, 1, []step{{Action: "8H AT"}}
	if a := ask[account](c, "table", d); len(a.Record.Turns) != 2 || len(a.Side) != 1 || a.Seat != 1 || a.State.OpponentScore != 4 {
		t.Errorf("in a side line: %+v", a)
	}
}

func TestTypedTilesMakeAnAction(t *testing.T) {
	c := start(t, small())
	for tiles, want := range map[string]string{
		"7,10,S":        "8H CATS 6 leave A?",
		"8,8,T":         "I8 At 1 leave AS",
		"7,6,S 7,10,S":  "8G SCATs 6 leave <nil>",
		"7,10,S 9,9,A":  "must lie in one line",
		"0,0,A 0,1,S":   "it touches no tile",
		"7,10,Q 7,11,Z": "does not hold QZ",
		"7,99,S":        "must lie in one line",
	} {
		d := followed("AS?", step{Action: "8H CAT"}, step{Action: "pass"})
		d.RackSize, d.Next = 3, &attempt{}
		for tile := range strings.FieldsSeq(tiles) {
			var p solve.Placement
			_, err := fmt.Sscanf(tile, "%d,%d,%s", &p.Row, &p.Column, &p.Tile)
			must(t, err)
			d.Next.Tiles = append(d.Next.Tiles, p)
		}
		next := ask[account](c, "table", d).Next
		leave := "<nil>"
		if next.Leave != nil {
			leave = *next.Leave
		}
		if got := fmt.Sprint(next.Action, " ", next.Score, " leave ", leave, " ", next.Problem); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", tiles, got, want)
		}
	}
}

func TestAWrongRackIsLeftOutAndChangesNoRule(t *testing.T) {
	c := start(t, small())
	for rack, want := range map[string]string{"AAAEEEII": "8 tiles, but the rack size is 7", "A3": "not a letter"} {
		for _, d := range []document{{Rack: &rack}, followed(rack)} {
			if a := ask[account](c, "table", d); !strings.Contains(a.RackProblem, want) || a.Rules.RackSize != 7 || a.Source != nil || a.CGP == "" {
				t.Errorf("%s: %+v", rack, a)
			}
		}
	}
}

// The user plays the highest score. Until the end, nothing that the user is told has the engine's rack.
func TestADealtGameHidesTheEnginesRackUntilItEnds(t *testing.T) {
	config := small()
	config.Game.Words.Data = []byte(fewWords + "ae\nee\nie\noe\nen\nne\nin\non\nno\nre\ner\nor\nto\nit\n")
	c := start(t, config)
	for _, engine := range []string{"beginner", "casual", "club", "expert"} {
		d := document{History: &history{Engine: engine, Seed: 5, Seat: new(1)}}
		a := ask[account](c, "table", d)
		for ; !a.Over; a = ask[account](c, "table", d) {
			for _, turn := range a.Record.Turns {
				if turn.Player == 0 && (len(turn.Rack) > len(turn.Word) || strings.Trim(turn.Exchanged, "1234567") != "") {
					t.Fatalf("%s gives away %+v", engine, turn)
				}
			}
			if a.Record.Racks[0] != "" || a.State.OpponentRack != "" || a.Seat != 1 || len(a.State.Rack) != 7 {
				t.Fatalf("%s: racks %q, state %+v", engine, a.Record.Racks, a.State)
			}
			next := step{Action: "pass"}
			if a.Mover == 0 {
				next = ask[step](c, "opponent", d)
			} else if len(d.History.Steps) < 8 {
				for _, move := range ask[moveList](c, "moves", movesRequest{positionRequest{Source: *a.Source}, solve.Filter{Limit: 1}}).Moves {
					next.Action = move.String()
				}
			}
			d.History.Steps = append(d.History.Steps, next)
		}
		if len(a.Record.Turns[0].Rack) != 7 || len(a.Record.Notes) > 0 {
			t.Errorf("%s ends with %+v", engine, a.Record)
		}
		wantRefusal(t, c.post("opponent", d), solve.ErrInput, "not the engine's turn")
	}
}

func TestADealtGameOutlastsAStruckWord(t *testing.T) {
	c, d := start(t, small()), document{History: &history{Engine: "club", Seat: new(0)}}
	word := ask[account](c, "table", d).State.Rack[:3]
	d.Next = &attempt{Action: "8H " + word, Strict: true}
	if next := ask[account](c, "table", d).Next; next.Problem != word+" is not in the word list" {
		t.Errorf("got %+v", next)
	}
	d.History.Steps = []step{{Action: "8H " + word}}
	if a := ask[account](c, "table", d); len(a.Record.Turns) != 1 {
		t.Errorf("got %+v", a.Record)
	}
}

func TestExportsReadBackByTheirOwnRules(t *testing.T) {
	c := start(t, small())
	others := []gameChoice{{}, {Game: "wordfeud", Language: "french", Words: noWords}, {Bonus: [][]string{{"", "3W"}, {"", ""}}, Bingo: new(1)}}
	for _, choice := range []gameChoice{
		{}, {Game: "wordfeud"}, {Game: "super"}, {Language: "french", Words: noWords}, {Bingo: new(35), RackSize: 8},
		{Bonus: [][]string{{"", "", "", ""}, {"", "3W*", "2L", ""}, {"", "", "", ""}, {"", "", "", ""}}},
		{Game: "wordfeud", Bonus: [][]string{{"", "", ""}, {"", "", ""}, {"", "", ""}}},
	} {
		d := followed("AT")
		d.gameChoice = choice
		want := ask[account](c, "table", d)
		for _, other := range others {
			for _, request := range []readRequest{files(want.CGP), files(string(want.Record.GCG)), files(want.BoardText, "AT", want.CGP)} {
				request.gameChoice, request.Afresh = other, true
				if got := ask[reading](c, "read", request); !reflect.DeepEqual(got.Rules, want.Rules) || got.CGP != want.CGP {
					t.Errorf("%+v after %+v: %v read as %s, want %s", choice, other, got.Kinds, got.CGP, want.CGP)
				}
			}
		}
	}
}

func TestPlainSquaresAndWordListsAreRecognised(t *testing.T) {
	c := start(t, small())
	for content, want := range map[string]string{
		strings.Repeat(`"","","",""`+"\n", 4): "[bonus]", strings.Repeat(strings.Repeat(",", 14)+"\n", 15): "[bonus]",
		strings.Repeat(strings.Repeat(".", 15)+"\n", 15): "[board]", fewWords: "[words]", strings.Repeat("it's 12\n", 200): "[words]",
	} {
		if got := ask[reading](c, "read", files(content)); fmt.Sprint(got.Kinds) != want {
			t.Errorf("%.30q reads as %v", content, got.Kinds)
		}
	}
}

func TestFaultyDocumentsAreRefused(t *testing.T) {
	c := start(t, small())
	for body, want := range map[string]string{
		`{"board": [["3"]]}`: "square A1", `{"history": {"seat": 2}}`: "no seat 2", `{"history": {"engine": "club"}}`: "seat must be",
		`{"history": {}, "turn": 1}`: "no turn 1", `{"history": {"steps": [{"action": "1A AT"}]}}`: "must cover", `{"rack_size": 99}`: "rack size",
	} {
		wantRefusal(t, c.post("table", body), solve.ErrInput, want)
	}
	wantRefusal(t, c.post("opponent", `{"history": {"engine": "strong"}}`), solve.ErrInput, "strength must be")
}
