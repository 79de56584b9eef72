package solve_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

func TestFilters(t *testing.T) {
	position := catPosition(t, "S?")
	for want, filter := range map[string]solve.Filter{
		"[3A SCAT 3B CATS 3A sCAT 3B CATs]": {MinLength: 4},
		"[3A sCAT 3B CATs]":                 {MinLength: 4, Using: "?"},
		"[3A SCAT 3B CATS]":                 {MinLength: 4, Using: "s"},
		"[3A SCAT]":                         {MinLength: 4, Limit: 1},
		"[3B CATS 3B CATs]":                 {MinLength: 4, Through: "e3"},
		"[]":                                {Using: "SS"},
	} {
		wantText(t, must(position.Moves(filter)), want)
	}
	_, err := position.Moves(solve.Filter{Through: "F1"})
	wantInputError(t, err, "off the board")
	_, err = position.Moves(solve.Filter{Using: "5"})
	wantInputError(t, err, `"5"`)
}

func TestExplain(t *testing.T) {
	breakdown := must(catPosition(t, "SEA").Explain("E3 SEA"))
	wantText(t, []any{breakdown.Score, breakdown.Words, breakdown.Tiles}, "[15 [{E3 SEA 9} {3B CATS 6}] [{2 4 S} {3 4 E} {4 4 A}]]")
}

func TestOtherNamesForAMove(t *testing.T) {
	position := catPosition(t, "S?")
	for text, want := range map[string]string{
		"3b cats":    "3B CATs", // the old tiles in any case, and the rack has that blank
		" 3B  CATS ": "3B CATS",
		"E3 S":       "3B CATS",
		"C3 as":      "C3 As",
	} {
		wantText(t, must(position.Explain(text)).Move, want)
	}
	wantText(t, must(catPosition(t, "S").Explain("3b cats")).Move, "3B CATS")

	opening := must(open(t, smallConfig()).Position(solve.Source{Rack: "CAT"}))
	wantText(t, must(opening.Explain("C1 CAT")).Score, "10") // legal, though only its mirror image is listed
}

func TestIllegalMovesSayWhy(t *testing.T) {
	position := catPosition(t, "SEAT")
	for text, want := range map[string]string{
		"CATS":              "a position and a word",
		"33 CATS":           `"33"`,
		"3B CAT5":           `"5" is not a letter`,
		"5D SEA":            "off the board",
		"3B EATS":           "B3 already holds C",
		"3B CAT":            "no new tile",
		"1A ZETA":           "does not hold ZETA",
		"3B CATs":           "lower case is a blank",
		"3C ATS":            "it reads 3B CATS",
		"1A SEA":            "touches no tile",
		"3B CATE":           "CATE is not in the word list",
		"4B AT":             "CA is not in the word list",
		"1A AAAAAAAAAAAAAA": "off the board",
	} {
		_, err := position.Explain(text)
		wantInputError(t, err, want)
	}
	opening := must(open(t, smallConfig()).Position(solve.Source{Rack: "AT"}))
	_, err := opening.Play("1A AT")
	wantInputError(t, err, "must cover C3")
	_, err = opening.Play("3C A")
	wantInputError(t, err, "one tile is not a word")
}

// In random games, a move is accepted by name exactly if it is listed, and every way of writing a position reads back.
func TestNotationAgreesWithTheListOfMoves(t *testing.T) {
	for _, letters := range [][]string{{"A", "B", "C"}, {"C", "H", "CH", "L·L"}, {"I", "İ", "Ş"}, {"א", "ב", "ג"}} {
		random := rand.New(rand.NewPCG(1, 2))
		pick := func(n int, from ...string) (text string) {
			for range n {
				text += from[random.IntN(len(from))]
			}
			return text
		}
		var words, figures, tiles []string
		for range 60 {
			words = append(words, pick(2+random.IntN(3), letters...))
		}
		for _, letter := range letters {
			figures, tiles = append(figures, letter+"=30"), append(tiles, "["+letter+"]")
		}
		set := lines("set", strings.Join(figures, " "))
		config := smallConfig()
		config.Scores, config.Tiles, config.Words = set, lines("tiles", string(set.Data)+"?=30"), lines("words", strings.Join(words, " "))
		game := open(t, config)

		var board *solve.File
		for turn := range 5 {
			position := must(game.Position(solve.Source{Board: board, Rack: pick(3, tiles...) + "?"}))
			listed := must(position.Moves(solve.Filter{}))
			for _, move := range listed {
				if got := must(position.Explain(move.String())).Move; got != move {
					t.Fatalf("%#v reads back as %#v", move, got)
				}
			}
			for range 300 {
				name := fmt.Sprintf(pick(1, "%[1]d%[2]c ", "%[2]c%[1]d "), 1+random.IntN(5), 'A'+random.IntN(5)) + pick(1+random.IntN(3), tiles...)
				if got, err := position.Explain(name); turn > 0 && err == nil && !slices.Contains(listed, got.Move) {
					t.Fatalf("%s is accepted, but not listed", name)
				}
			}
			if len(listed) > 0 {
				after := must(position.Play(listed[random.IntN(len(listed))].String()))
				board = checkReadsBack(t, game, after)
			}
		}
		if board == nil {
			t.Errorf("no move was played with %v", letters)
		}
	}
}

func checkReadsBack(t *testing.T, game *solve.Game, position *solve.Position) (board *solve.File) {
	t.Helper()
	for _, text := range []string{must(position.Diagram(solve.Style{})), must(position.Diagram(solve.Style{Compact: true})), position.BoardText()} {
		board = &solve.File{Name: "board.txt", Data: []byte(text)}
		wantText(t, must(game.Position(solve.Source{Board: board})).State().Board, fmt.Sprint(position.State().Board))
	}
	wantText(t, must(game.Position(solve.Source{CGP: position.CGP()})).State(), fmt.Sprint(position.State()))
	return board
}
