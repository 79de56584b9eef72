package api

import (
	"fmt"
	"testing"

	"example.com/bestmove/solve"
)

func TestStruckWordsHoldOnlyForTheirRequest(t *testing.T) {
	c := start(t, small())
	for _, test := range [][2]string{
		{`{"rack": "tac", "anagrams": true, "struck": ["cat"], "allowed": ["tac"]}`, "[TAC]"},
		{`{"rack": "tac", "anagrams": true}`, "[CAT]"},
	} {
		var words []string
		for _, word := range ask[solve.FoundWords](c, "find", test[0]).Words {
			words = append(words, word.Word)
		}
		if fmt.Sprint(words) != test[1] {
			t.Errorf("%s: got %v", test[0], words)
		}
	}
}
