package browsertest

import (
	"path/filepath"
	"testing"
)

const definedWords = "at\tin\nact\tto do\ncat\ta <b>pet</b>\ncats\tpets\nscat\tto go\nas\twhile\nta\tthanks\n"

func TestFindingWords(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", definedWords))
	p.click("#find-tiles")
	p.press("ta?")
	p.expect("#found .word", "AcT; cAT; AT; TA; As")
	p.expect("#found li:nth-child(2) span", "s; s; 2; a <b>pet</b>")
	p.click("#find-anagrams")
	p.expect("#found .word", "AcT; cAT")
	p.click("#find-pattern")
	p.press("s*")
	p.expect("#found .word", "ScAT")
	p.press("4")
	p.expect("#found-status", `Pattern .* is not a letter.*`)
}

func TestStrikingAndAllowing(t *testing.T) {
	p := visit(t, "--dictionary", write(t, "few.txt", definedWords))
	p.paste("15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AS/")
	p.expect("#highest li:first-child .word", "AS")
	p.click("#highest .strike")
	p.expect("#amendments button", "AS; (CATS|SCAT)")
	p.click("#amendments .instead")
	p.expect("#amendments button", "CATS|SCAT")
	p.reload()
	p.expect("#amendments button", "CATS|SCAT")
	p.choose("#game", "wwf")
	p.expect("#amendments button", "")
	p.choose("#game", "standard")
	p.click("#amendments .undo")
	p.expect("#amendments button", "")

	p.paste("15/15/15/15/15/15/15/7TaC5/15/15/15/15/15/15/15 AS/")
	p.click("#amendments .allow")
	p.expect("#amendments li, .phony", "Allowed:TAC")
	p.click("#find-pattern")
	p.press("tas")
	p.click("#found-status .allow")
	p.expect("#found .word", "TAS")
}

func TestAPositionChoosesTheListThatItNames(t *testing.T) {
	p := visit(t, "--dictionaries", filepath.Dir(write(t, "nwl23.txt", definedWords)))
	p.paste("15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AS/ 0/0 0 lex NWL23;")
	p.expect("#list-in-use", "Word list: nwl23.txt")
	p.paste("15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 AT/ 0/0 0 lex CSW24;")
	p.expect("#list-in-use", "This game names the word list CSW24, but nwl23.txt is used instead.")
}
