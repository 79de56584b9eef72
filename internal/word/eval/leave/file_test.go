package leave

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/gametest"
)

func TestVersionOneStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/v1.leaves")
	if err != nil {
		t.Fatal(err)
	}
	table, err := Decode("v1.leaves", data)
	if err != nil {
		t.Fatal(err)
	}
	if got := exported(t, table); !strings.HasPrefix(got, "A,1.000\nB,-2.500\n?,20.000\nAA,-3.000\nAB,-1.500\n") || !strings.Contains(got, "\n?AB,30.000\n") {
		t.Errorf("it holds\n%s", got)
	}
	if !bytes.Equal(table.Encode(), data) {
		t.Error("it is written differently now")
	}
}

func TestReadRefusesOtherFilesPlainly(t *testing.T) {
	rules, lex := gametest.Toy()
	other := gametest.New(1, 3, 3)
	for want, file := range map[string]textfile.File{
		"another alphabet":               {Data: Estimate(other.Rules, other.Lexicon).Encode()},
		"damaged":                        {Data: Estimate(rules, lex).Encode()[:150]},
		"version 2":                      {Data: []byte("bestmove leaves 2\n")},
		"train merge":                    {Data: []byte("bestmove training 1\n")},
		"list.klv2: the file is damaged": {Name: "list.klv2"},
	} {
		if _, _, err := Read(file, rules, nil); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzDecode seals its input, as the checksum would turn nearly all of it away.
func FuzzDecode(f *testing.F) {
	table := Estimate(gametest.Toy())
	f.Add(7, AppendTerms(nil, table.terms))
	f.Fuzz(func(t *testing.T, rackSize int, body []byte) {
		origin := table.origin
		origin.RackSize = rackSize
		decoded, err := Decode("fuzz", format.Seal(origin, body))
		if err != nil {
			return
		}
		rack, values := game.NewRack(1, 2, 2, 5, 7, game.Blank), make([]int32, 64)
		if decoded.Fill(rack, values); values[63] != decoded.Value(rack) {
			t.Errorf("Fill gives %d and Value %d", values[63], decoded.Value(rack))
		}
	})
}
