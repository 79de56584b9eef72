package wordgraph

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/word/game"
)

var (
	latin = strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "")
	// example is that of the package's comment.
	example = []arc{{0, false, true, 1}, {1, false, false, 3}, {2, false, true, 4}, {20, true, true, 4}, {5, true, true, 0}}
)

func bit(set bool, place int) uint32 {
	if set {
		return 1 << place
	}
	return 0
}

func kwg(arcs ...arc) (data []byte) {
	for _, a := range arcs {
		data = binary.LittleEndian.AppendUint32(data, uint32(a.letter)<<24|bit(a.accepts, 23)|bit(a.last, 22)|uint32(a.next))
	}
	return data
}

func spell(t *testing.T, g *Graph, err error, alphabet, numbered []string) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	words, err := g.In(game.NewAlphabet(alphabet), numbered)
	if err != nil {
		return err.Error()
	}
	var spelled []string
	for word := range words {
		spelled = append(spelled, game.NewAlphabet(alphabet).Spell(word...))
	}
	return strings.Join(spelled, " ")
}

func TestEveryFormatGivesTheSameWords(t *testing.T) {
	var big, old []byte
	named := []byte("\x010123456789abcdef\x00\x00\x03\x1a" + strings.Join(latin, " ") + " ")
	for _, a := range example {
		big = binary.LittleEndian.AppendUint32(big, uint32(a.next)<<8|bit(a.accepts, 7)|bit(a.last, 6)|uint32(a.letter))
		letter := (a.letter-1)&31 | byte(bit(a.last, 6))
		old = append(old, 0, 0, byte(a.next), letter|byte(bit(a.accepts, 5)), 0, 0, 0)
		named = append(named, 0, 0, byte(a.next), letter|128, 0, 0, byte(bit(a.accepts, 0)))
	}
	for name, c := range map[string]struct {
		read func([]byte) (*Graph, error)
		data []byte
	}{"KWG": {ReadKWG, kwg(example...)}, "KBWG": {ReadKBWG, big}, "DAWG 0": {ReadDAWG, old}, "DAWG 1": {ReadDAWG, named}} {
		g, err := c.read(c.data)
		if got := spell(t, g, err, latin, latin); got != "AT ATE BE" || g.Len() != 3 {
			t.Errorf("%s: got %d words, %s", name, g.Len(), got)
		}
		for size := range len(c.data) {
			if _, err := c.read(c.data[:size]); err == nil {
				t.Errorf("%s: the first %d bytes are taken for a lexicon", name, size)
			}
		}
	}
}

func TestLettersGoByTheirNumbering(t *testing.T) {
	g, err := ReadKWG(kwg(example...))
	withCH := slices.Insert(slices.Clone(latin), 1, "CH")
	for want, got := range map[string]string{
		"AS ASD [CH]D":       spell(t, g, err, slices.Sorted(slices.Values(withCH)), withCH),
		"AS ASD .D":          spell(t, g, err, latin, withCH),
		"20 letters, not 19": spell(t, g, err, latin, latin[:19]),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUnsoundGraphsAreRefused(t *testing.T) {
	doubling := func(accepts bool) []arc {
		arcs := []arc{example[0]}
		for next := 3; next < 100; next += 2 {
			arcs = append(arcs, arc{1, false, false, next}, arc{2, false, true, next})
		}
		return append(arcs, arc{1, accepts, true, 0})
	}
	for _, c := range []struct {
		want string
		arcs []arc
	}{
		{"circle", []arc{example[0], {1, true, true, 1}}},
		{"circle", []arc{example[0], {1, true, false, 0}, {2, false, true, 3}, {3, false, true, 1}}},
		{"past its end", []arc{example[0], {1, true, true, 2}}},
		{"no graph", []arc{example[0], {1, true, false, 0}, {1, true, true, 0}}},
		{"no graph", doubling(false)},
		{"10 million", doubling(true)},
	} {
		if _, err := ReadKWG(kwg(c.arcs...)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func klv(values any) []byte {
	data := append([]byte{4, 0, 0, 0}, kwg(example[0], arc{0, true, false, 3}, arc{17, true, true, 0}, arc{19, true, true, 0})...)
	data, _ = binary.Append(append(data, 3, 0, 0, 0), binary.LittleEndian, values)
	return data
}

func TestLeavesComeWithTheirValues(t *testing.T) {
	for _, data := range [][]byte{klv([]float32{25, 30.5, -7}), klv([]int16{25 * 256, 61 * 128, -7 * 256})} {
		g, values, err := ReadKLV(data)
		if got := spell(t, g, err, latin, latin); got != "? ?S Q" || !slices.Equal(values, []float64{25, 30.5, -7}) {
			t.Errorf("got %s with %v", got, values)
		}
	}
	if _, _, err := ReadKLV(klv([]float32{25, math.Pi})); err == nil {
		t.Error("a leave has no value, but there is no error")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(kwg(example...))
	f.Add(klv([]float32{1, 2, 3}))
	f.Add([]byte("\x010123456789abcdef\x00\x00\x01\x01A \x00\x00\x01\x40\x00\x00\x00\x00\x00\x00\x40\x00\x00\x01"))
	readLeaves := func(data []byte) (*Graph, error) {
		g, _, err := ReadKLV(data)
		return g, err
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, read := range []func([]byte) (*Graph, error){ReadKWG, ReadKBWG, ReadDAWG, readLeaves} {
			g, err := read(data)
			if err != nil || g.Len() > thorough {
				continue
			}
			if words, err := g.In(game.NewAlphabet(latin), latin); err == nil && len(slices.Collect(words)) != g.Len() {
				t.Errorf("the walk does not give the %d words that were counted", g.Len())
			}
		}
	})
}
