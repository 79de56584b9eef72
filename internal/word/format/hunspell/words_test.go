package hunspell

import (
	"slices"
	"strings"
	"testing"
)

const plural = "SFX S Y 3\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\nSFX S 0 's .\n"

var dictionaries = []struct{ name, aff, dic, want string }{
	{"conditions", plural, "4\ntry/S\ncat/S po:noun\nday/S\nice cream/S\n\tA remark", "cat cats day tries try"},
	{"cross products", plural + "PFX R Y 1\nPFX R 0 re .\nPFX U N 1\nPFX U 0 un [^u]", "do/RSU\nuse/U", "do dos redo redos undo use"},
	{"two suffixes", plural + "SFX A Y 1\nSFX A e able/SA e", "use/A", "usable usables usablable use"},
	{"a suffix's prefix", "PFX U Y 1\nPFX U 0 un .\nSFX A Y 1\nSFX A 0 able/U .", "do/A", "do doable undoable"},
	{"a prefix's suffix", plural + "PFX R Y 1\nPFX R 0 re/S", "do/R", "do redo redos"},
	{"long flags", "FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .\nSFX aB Y 1\nSFX aB 0 x .", "cat/AaBb", "cat cats"},
	{"numbered flags", "FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\nSFX 1 Y 1\nSFX 1 0 x .", "cat/7,12", "cat cats"},
	{"aliases", "AF 2\nAF X\nAF XS\n" + plural, "cat/2\ndog/1", "cat cats dog"},
	{"no words alone", "NEEDAFFIX !\nONLYINCOMPOUND ä\nFORBIDDENWORD *\n" + plural, "tong/S!\nkitty/Sä\nox/S\noxs/*", "ox tongs"},
	{"decomposed accents", "SFX N Y 1\nSFX N 0 en u\u0308r", "tür/N", "tür türen"},
	{"circumfixes", "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T en t/GX en", "sagen/T", "gesagt sagen"},
}

func TestWords(t *testing.T) {
	for _, d := range dictionaries {
		var got []string
		for _, word := range Parse(d.aff).Words(d.dic) {
			got = append(got, word)
		}
		slices.Sort(got)
		if want := slices.Sorted(strings.FieldsSeq(d.want)); !slices.Equal(slices.Compact(got), want) {
			t.Errorf("%s: got %v, want %v", d.name, got, want)
		}
	}
}

func FuzzWords(f *testing.F) {
	for _, d := range dictionaries {
		f.Add(d.aff, d.dic)
	}
	f.Fuzz(func(t *testing.T, aff, dic string) {
		count := 0
		for line, word := range Parse(aff).Words(dic) {
			if line < 1 || !isLetters(word) {
				t.Fatalf("got %q on line %d", word, line)
			}
			if count++; count > 1000 {
				break
			}
		}
	})
}
