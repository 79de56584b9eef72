package gametest

import (
	"context"
	"slices"
	"strings"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// Toy is a small game that plays like a real one: 32 tiles, racks of four, and a V that is in no word.
func Toy() (*game.Rules, *lexicon.Lexicon) {
	const letters = "AENRSTV"
	rules := &game.Rules{Layout: game.NewLayout(9, 9), RackSize: 4, Bingo: 20, Ending: game.StandardEnding()}
	rules.Alphabet = game.NewAlphabet(strings.Split(letters, ""))
	copy(rules.Values[1:], []int{1, 1, 2, 2, 1, 3, 5})
	copy(rules.Counts[1:], []int{6, 6, 4, 4, 4, 4, 2})
	rules.Counts[game.Blank] = 2
	var words [][]game.Tile
	for text := range strings.FieldsSeq(`AN AS AT EN ER ES RE TA ANT ARE ART ATE EAR EAT ERA NET RAN RAT SAT SEA SEE SET TAN TAR TEA TEN
		ANTS ARTS EARN EARS EASE EAST EATS NEAR NEAT NEST RANT RATE RENT REST SANE SEAT SEEN SENT STAR TEAR TEEN TEST TREE
		EARNS ENTER RATES RENTS SNARE STARE START STEER TASTE TEASE TREAT TREES`) {
		var word []game.Tile
		for _, letter := range text {
			word = append(word, game.Tile(strings.IndexRune(letters, letter)+1))
		}
		words = append(words, word)
	}
	return rules, Index(words, len(letters))
}

// Index makes the lexicon of some words.
func Index(words [][]game.Tile, letters int) *lexicon.Lexicon {
	built, _ := lexicon.Build(context.Background(), slices.Values(words), letters) // which fails only if cancelled
	lex, err := lexicon.Open(built)
	if err != nil {
		panic(err)
	}
	return lex
}
