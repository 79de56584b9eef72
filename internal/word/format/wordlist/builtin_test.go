package wordlist

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
)

func textOf(name string) string {
	return string(must(must(BuiltIn{Name: name}.Source().open()).unpack()))
}

func TestTheFirstReleasesListStaysAsItWas(t *testing.T) {
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(textOf(Filtered)))); sum != "2df02fa8ed82d465482ae40c4f9cb52a713baa1d3bfdce1acb2a5fe30420eea8" {
		t.Errorf("its SHA-256 is %s", sum)
	}
}

func TestBuiltInListsHoldWhatPlayersExpect(t *testing.T) {
	for name, want := range map[string]struct{ has, lacks string }{
		English:       {"pawn knob hell escort ok ew zen emoji emojis vape selfie zo ch", "uk xqz wetback"},
		NorthAmerican: {"pawn qi za ok ew zen emoji aji qat colour retinas", "zo ch ja oo ee zho euoi wetback"},
		"french":      {"maison maisons été brrr", "km kg etc mots-clés"},
		"spanish":     {"casa casas ñu", "km"},
		"dutch":       {"huis huizen ijs pst", "tv km hbo amsterdam"},
	} {
		text := "\n" + textOf(name)
		for word := range strings.FieldsSeq(want.has + " " + want.lacks) {
			if got := strings.Contains(text, "\n"+word+"\n"); got == strings.Contains(" "+want.lacks+" ", " "+word+" ") {
				t.Errorf("whether %s has %s: %v", name, word, got)
			}
		}
	}
}

func TestNorthAmericanIsPartOfEnglish(t *testing.T) {
	english, short := map[string]bool{}, 0
	for word := range strings.Lines(textOf(English)) {
		english[word] = true
	}
	for word := range strings.Lines(textOf(NorthAmerican)) {
		if !english[word] {
			t.Errorf("English lacks %s", word)
		}
		if len(word) == len("qi\n") {
			short++
		}
	}
	if short != 107 {
		t.Errorf("%d words have two letters, want 107", short)
	}
}
