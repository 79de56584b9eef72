package leave

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

func catalanRules() *game.Rules {
	rules := &game.Rules{RackSize: 7}
	rules.Alphabet = game.NewAlphabet(strings.Fields("A L L·L N NY QU U"))
	for tile := range game.Tile(7) {
		rules.Counts[tile+1] = 2
	}
	rules.Counts[game.Blank] = 2
	return rules
}

func wantRows(t *testing.T, table *Table, err error, rows ...string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		if !strings.Contains("\n"+exported(t, table), "\n"+row+"\n") {
			t.Errorf("the export lacks %s", row)
		}
	}
}

func TestTilesThatCannotBeMisreadNeedNoBrackets(t *testing.T) {
	table, _, err := ReadCSV(csvFile("NNY,1\nquu,2\nLL·L,3\nA[NY],4\nLL,5\n"), catalanRules())
	wantRows(t, table, err, "N[NY],1.000", "[QU]U,2.000", "L[L·L],3.000", "A[NY],4.000", "LL,5.000")
}

func TestKLVGoesByTheLanguagesNumbering(t *testing.T) {
	read := func(values ...float32) (*Table, []string, error) {
		const accepts, last = 1 << 23, 1 << 22
		data, _ := binary.Append(nil, binary.LittleEndian, []uint32{4, last | 1, accepts | 3, 2<<24 | accepts | last, 1<<24 | accepts | last, 3})
		data, _ = binary.Append(data, binary.LittleEndian, values)
		return Read(textfile.File{Name: "L.KLV2", Data: data}, catalanRules(), []string{"U", "NY"})
	}
	table, _, err := read(25, 21.5, -7)
	wantRows(t, table, err, "?,25.000", "?U,21.500", "[NY],-7.000")
	if _, _, err := read(25, float32(math.NaN()), -7); err == nil {
		t.Error("a value is no number, but there is no error")
	}
}
