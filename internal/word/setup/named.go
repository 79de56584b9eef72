package setup

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/game"
)

// What other programs call our presets.
const (
	superBoard    = "SuperCrosswordGame"
	superTiles    = "english_super"
	standardBingo = 50
)

// otherBoards are Macondo's names for the games, and MAGPIE's.
var otherBoards = map[string]string{"crosswordgame": "standard", "supercrosswordgame": "super", "standard15": "standard", "standard21": "super"}

// Named is the rules that a CGP position or a GCG record says it is played by. What it leaves unsaid is zero.
type Named struct {
	// Game and Language are those of a preset.
	Game, Language string
	Bingo          *int
	Lexicon        string
	Bonus          *textfile.File
	RackSize       int

	unknownBoard, unknownTiles, variant string
	evidence                            evidence
}

// NamedBy reads the CGP position or, if that is "", the GCG record. A faulty one names nothing:
// its fault is told when it is read in earnest.
func NamedBy(position string, record *textfile.File) Named {
	if draft, err := cgp.Parse(position); err == nil {
		get := draft.Operations.Get
		named := nameRules(get("bdn"), get("ld"), get("lex"), get("var"))
		named.readOwnRules(draft.Operations)
		named.evidence = cgpEvidence{draft}
		if named.Game == "" && named.unknownBoard == "" && named.Bonus == nil && draft.Rows == 21 && draft.Cols == 21 {
			named.Game = "super"
		}
		return named
	}
	if record != nil {
		if parsed, err := gcg.Parse(*record); err == nil {
			get := parsed.Pragma
			named := nameRules(cmp.Or(get("board-layout"), get("game-board")), cmp.Or(get("tile-distribution"), get("tile-set")),
				get("lexicon"), get("game-type"))
			if start, err := cgp.Parse(get(gcg.StartPragma)); err == nil {
				named.readOwnRules(start.Operations)
			}
			named.evidence = gcgEvidence{parsed}
			return named
		}
	}
	return Named{}
}

func nameRules(board, tiles, lexicon, variant string) Named {
	named := Named{Lexicon: lexicon}
	switch found, err := preset.Find(cmp.Or(otherBoards[strings.ToLower(board)], board), ""); {
	case strings.EqualFold(tiles, superTiles):
		named.Game = "super"
	case err != nil:
		named.unknownBoard = board
	case board != "":
		named.Game = found.Game.Name
	}
	switch found, err := preset.Find("", tiles); {
	case tiles == "":
		language, _ := preset.LanguageOf(lexicon)
		named.Language = language.Name
	case strings.EqualFold(tiles, superTiles):
		named.Language = "english"
	case err != nil:
		named.unknownTiles = tiles
	default:
		named.Language = found.Language.Name
	}
	if !strings.HasPrefix(strings.ToLower(variant), "classic") {
		named.variant = variant
	}
	return named
}

// Disagreements lists where the named rules are not the game's. The user's own files may well be the named ones.
func (g *Game) Disagreements(named Named) []string {
	var found []string
	check := func(what, theirs, ours string) {
		if theirs != "" && theirs != ours {
			found = append(found, fmt.Sprintf("the position names the %s %s, but is read with %s", what, textfile.Quote(theirs), textfile.Quote(ours)))
		}
	}
	if !g.ownBonus {
		check("board", cmp.Or(named.unknownBoard, named.Game), g.preset.Game.Name)
		if named.Bonus != nil {
			found = append(found, "the position has bonus squares of its own, but is read with the game's")
		}
	}
	if !g.ownTiles {
		check("tile set", cmp.Or(named.unknownTiles, named.Language), g.preset.Language.Name)
	}
	if named.Bingo != nil {
		check("bingo", strconv.Itoa(*named.Bingo), strconv.Itoa(g.rules.Bingo))
	}
	check("variant", named.variant, "classic")
	return found
}

// Operations name the game's rules in CGP, as far as they have a name and are not the standard ones.
func (g *Game) Operations() cgp.Operations {
	var operations cgp.Operations
	add := func(code, value string) { operations = append(operations, cgp.Operation{Code: code, Value: value}) }
	board, tiles := g.preset.Game.Name, g.preset.Language.Name
	if g.rules.Bingo != standardBingo || g.preset.Game.Bingo != standardBingo {
		add("bb", strconv.Itoa(g.rules.Bingo))
	}
	if board == "super" {
		board = superBoard
		if tiles == "english" {
			tiles = superTiles
		}
	}
	if board != "standard" {
		add("bdn", board)
	}
	if tiles != "english" {
		add("ld", tiles)
	}
	return g.withOwnRules(operations.WithEnding(g.rules.Ending, game.StandardEnding(), g.preset.Ending()))
}

// OperationsOf is a position's own operations, if it has any, with its tile set and what the user changed of the ending.
func (g *Game) OperationsOf(own cgp.Operations) cgp.Operations {
	if len(own) == 0 {
		return g.Operations()
	}
	if tiles := g.Operations().Get("ld"); tiles != "" && !own.Has("ld") { // Macondo does not go by the lexicon
		own = own.With("ld", tiles)
	}
	return g.withOwnRules(own.WithEnding(g.rules.Ending, g.preset.Ending()))
}
