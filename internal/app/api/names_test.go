package api

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

func TestLongNamesAndManyWarningsMakeAShortAnswer(t *testing.T) {
	long := strings.Repeat("é", 100_000)
	record := solve.File{Name: long, Data: []byte("#player1 a " + long + "\n#player2 b B\n" + strings.Repeat(">a: ACT - +0 1\n>b: ACT - +0 2\n>a: ACT - +0 3\n>b: ACT - +0 4\n", 500))}
	c := start(t, small())
	for route, request := range map[string]any{"read": map[string]any{"files": []solve.File{record}}, "position": solve.Source{GCG: &record}} {
		answer := ask[struct {
			Notes  json.RawMessage
			Record struct{ Notes, Players json.RawMessage }
		}](c, route, request)
		if size := len(answer.Notes) + len(answer.Record.Notes) + len(answer.Record.Players); size > 100_000 || !strings.Contains(string(answer.Notes), "é…") {
			t.Errorf("%s has %d bytes of names and notes: %.400s", route, size, answer.Notes)
		}
	}
	for _, refused := range []response{c.post("words?name="+long, ""), c.post("moves", solve.Source{Board: &solve.File{Name: long, Data: []byte("AB\nC")}})} {
		if refused.err == nil || len(refused.err.Error()) > 1000 {
			t.Errorf("the refusal is %.1100v", refused.err)
		}
	}
}
