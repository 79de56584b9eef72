package spelling

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/game"
)

func latinWith(extra string) *Speller {
	return New(game.NewAlphabet(strings.Fields("A B C D E F G H I J K L M N O P R S T U V W X Y Z " + extra)))
}

var testAlphabets = []string{"Q", "Q Ñ CH LL RR", "Ç L·L NY QU", "Ç Ğ İ Ö Ş Ü", "Ä Ö Ü ẞ", "Ą Ł Ø Æ IJ", "Σ Ο Φ Â"}

func TestListWords(t *testing.T) {
	for _, c := range []struct{ extra, word, want string }{
		{"", "Été", "ETE"},
		{"", "e\u0301te\u0301", "ETE"},
		{"", "Straße", "STRASSE"},
		{"ẞ", "Straße", "STRAẞE"},
		{"", "cœur", "COEUR"},
		{"", "łøﬁĳ", "LOFIIJ"},
		{"Ł Ø", "łø", "ŁØ"},
		{"Ü", "tu\u0308r", "TÜR"},
		{"Â", "ấn", "ÂN"},
		{"Ñ CH LL RR", "churrullo", "[CH]U[RR]U[LL]O"},
		{"Ñ CH LL RR", "ñandú", "ÑANDU"},
		{"L·L NY QU", "col·legi", "CO[L·L]EGI"},
		{"L·L NY QU", "coŀlegi", "CO[L·L]EGI"},
		{"L·L NY QU", "COL.LEGI", "CO[L·L]EGI"},
		{"L·L NY QU", "qüestió", "[QU]ESTIO"},
		{"İ", "ılık", "ILIK"},
		{"İ", "ilik", "İLİK"},
		{"İ", "I\u0307LIK", "İLIK"},
		{"İ", "millî", "MİLLİ"},
		{"", "İlık", "ILIK"},
		{"Σ Ο Φ", "σοφός", "ΣΟΦΟΣ"},
		{"QU", "iraq", ""},
		{"", "don't", ""},
		{"", "col·legi", ""},
		{"", "a\xFFb", ""},
	} {
		s := latinWith(c.extra)
		tiles, ok := s.AppendWord(nil, []byte(c.word))
		if ok != (c.want != "") || ok && s.alphabet.Spell(tiles...) != c.want {
			t.Errorf("%+v: got %s, %v", c, s.alphabet.Spell(tiles...), ok)
		}
	}
}

func TestTypedText(t *testing.T) {
	s := latinWith("Ñ CH L·L QU")
	rack := func(text string) ([]game.Tile, error) {
		rack, err := s.Rack(text)
		return rack.Tiles(), err
	}
	for _, c := range []struct {
		read             func(string) ([]game.Tile, error)
		text, want, says string
	}{
		{s.Word, "ocho", "O[CH]O", ""},
		{s.Word, "o[ch]o", "O[CH]O", ""},
		{s.Word, "straße", "STRASSE", ""},
		{s.Word, "a?", "", `"?"`},
		{s.Played, "OchO", "O[ch]O", ""},
		{s.Played, "O[CH]oñ", "O[CH]oñ", ""},
		{s.Played, "COl·lA", "CO[l·l]A", ""},
		{s.Played, "O[CH", "", `"["`},
		{rack, " a_*? ", "A?????", ""},
		{rack, "ocho", "CHOO", ""},
		{rack, "n\u0303[ch]é", "EÑ[CH]", ""},
		{rack, "", "", ""},
		{rack, "AQ", "", "in brackets, as [QU]"},
		{rack, "AB1", "", `"1"`},
		{rack, "ABCDEFGHIJKLM", "", "limit of 12"},
	} {
		tiles, err := c.read(c.text)
		if got := s.alphabet.Spell(tiles...); got != c.want || (err == nil) != (c.says == "") ||
			err != nil && (!errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), c.says)) {
			t.Errorf("%q: got %q, %v; want %q, %q", c.text, got, err, c.want, c.says)
		}
	}
}

func TestEveryTileReadsBack(t *testing.T) {
	for _, extra := range testAlphabets {
		s := latinWith(extra)
		for letter := game.Tile(1); int(letter) <= s.alphabet.Size(); letter++ {
			for _, want := range []game.Tile{letter, letter | game.Blank} {
				if got, err := s.Tile(s.alphabet.Spell(want)); got != want || err != nil {
					t.Errorf("%s: got %s, %v", s.alphabet.Spell(want), s.alphabet.Spell(got), err)
				}
			}
		}
	}
}

func TestPositions(t *testing.T) {
	for square := range game.NewBoard(game.MaxSide, game.MaxSide).Squares {
		for _, direction := range []game.Direction{game.Across, game.Down} {
			name := strings.ToLower(square.Position(direction))
			if gotSquare, gotDirection, err := Position(name); gotSquare != square || gotDirection != direction || err != nil {
				t.Fatalf("%s: got %v, %v, %v", name, gotSquare, gotDirection, err)
			}
		}
	}
	for _, wrong := range []string{"", "8", "H", "0A", "A51", "AY1", "8H8", "H-8", "A+1", "99999999999999999999A"} {
		if _, err := Square(wrong); !errors.Is(err, fault.ErrInput) {
			t.Errorf("%q: got %v", wrong, err)
		}
	}
}

// FuzzSpeller holds the table of AppendWord to plain folding and splitting.
func FuzzSpeller(f *testing.F) {
	var spellers []*Speller
	for _, extra := range testAlphabets {
		spellers = append(spellers, latinWith(extra))
	}
	for _, seed := range []string{"quiz", "Ocho", "col·legi", "ılİk", "n\u0303ĳ", "[CH]ß?", "σοφός", "\u0301a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range spellers {
			got, ok := s.AppendWord(nil, []byte(text))
			want, rest := s.split(nil, s.fold(text))
			if ok != (rest == "") || ok && !slices.Equal(got, want) {
				t.Fatalf("got %v, %v; want %v with %q left", got, ok, want, rest)
			}
			_, wordErr := s.Word(text)
			_, rackErr := s.Rack(text)
			for _, err := range []error{wordErr, rackErr} {
				if err != nil && !errors.Is(err, fault.ErrInput) {
					t.Fatalf("not wrong input: %v", err)
				}
			}
		}
	})
}

func TestChangesAreTheLettersReadAsOthers(t *testing.T) {
	speller := New(game.NewAlphabet(strings.Fields("A E I L L·L N Ñ O S U")))
	for text, want := range map[string]string{
		"año n\u0303 [L·L] ?.": "",
		"éÉe\u0301[Ü]":         "É as E, Ü as U",
		"søß İ":                "Ø as O, ẞ as SS, İ as I",
	} {
		if _, got, _ := strings.Cut(speller.Changes(text), ": "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestRecordsBracketOnlyWhereTheAlphabetNeedsIt(t *testing.T) {
	for _, c := range []struct{ letters, rack, want string }{
		{"A L L·L N NY QU U", "L[L·L]N[NY][QU]U?", "LL·LNNYQUU?"},
		{"A C CH H QU", "C[CH]H[QU]", "C[CH]H[QU]"},
	} {
		alphabet := game.NewAlphabet(strings.Fields(c.letters))
		tiles, _ := New(alphabet).Tiles(c.rack)
		got := Record(alphabet, tiles...)
		if again, err := New(alphabet).RecordedTiles(got, 7); got != c.want || err != nil || !slices.Equal(again, tiles) {
			t.Errorf("%s is written as %s, and read as %v, %v", c.rack, got, again, err)
		}
	}
}
