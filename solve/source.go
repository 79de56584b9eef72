package solve

import (
	"fmt"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/setup"
)

// A Source says where a position comes from: one of Board, CGP and GCG, or none for an empty board.
type Source struct {
	// Board is a board file.
	Board *File `json:"board,omitempty"`
	// CGP is a position in the one-line CGP format.
	CGP string `json:"cgp,omitempty"`
	// GCG is a game record. The position is the one before Turn, counted from 1, or after the last move if Turn is 0.
	GCG  *File `json:"gcg,omitempty"`
	Turn int   `json:"turn,omitempty"`

	// Rack is the tiles of the player to move, in either case; a space, ?, _ or * is a blank.
	// It and the fields below, where set, replace what CGP or GCG says.
	Rack         string `json:"rack,omitempty"`
	OpponentRack string `json:"opponent_rack,omitempty"`
	// Scores is that of the player to move, then the opponent's.
	Scores *[2]int64 `json:"scores,omitempty"`
}

// Config is the game, language and bingo that a CGP position or a GCG record says it is played by.
// What it leaves unsaid is zero. Read by other rules, its position has a warning.
func (s Source) Config() Config {
	named := s.named()
	return Config{Game: named.Game, Language: named.Language, Bingo: named.Bingo}
}

func (s Source) named() setup.Named { return setup.NamedBy(s.CGP, (*textfile.File)(s.GCG)) }

// Position reads a position. One that could not come about in play is accepted, with warnings in its Notes.
func (g *Game) Position(source Source) (*Position, error) {
	p := &Position{game: g, rules: g.parts().Rules(), operations: g.parts().Operations()}
	p.notes = appendNotes(nil, true, g.parts().Disagreements(source.named())...)
	if err := p.readBoard(source); err != nil {
		return nil, err
	}
	if ours, games := p.rules.Layout, g.parts().Rules().Layout; ours.Rows != games.Rows || ours.Cols != games.Cols {
		p.notes = appendNotes(p.notes, false,
			fmt.Sprintf("to fit the board, the bonus file is read as %d rows by %d columns after all", ours.Rows, ours.Cols))
	}
	if err := p.readRacks(source); err != nil {
		return nil, err
	}
	if source.Scores != nil {
		p.scores = *source.Scores
	}
	p.warnOfOddities()
	return p, nil
}

func (p *Position) readBoard(source Source) (err error) {
	hasBoard, hasCGP, hasGCG := source.Board != nil, source.CGP != "", source.GCG != nil
	switch {
	case hasBoard && hasCGP || hasBoard && hasGCG || hasCGP && hasGCG:
		return fault.Input("a position comes from a board, CGP or GCG, but not from two of them")
	case source.Turn != 0 && !hasGCG:
		return fault.Input("only a GCG record has turns")
	case hasBoard:
		var notes []string
		p.board, p.rules, notes, err = p.game.parts().ReadBoard(textfile.File(*source.Board))
		p.notes = appendNotes(p.notes, false, notes...)
		return err
	case hasCGP:
		return p.readCGP(source.CGP)
	case hasGCG:
		return p.readGCG(*source.GCG, source.Turn)
	}
	p.board = p.rules.NewBoard()
	return nil
}

func (p *Position) readCGP(text string) error {
	draft, err := cgp.Parse(text)
	if err != nil {
		return err
	}
	p.rules = p.game.parts().RulesOfSize(draft.Rows, draft.Cols)
	read, err := draft.Resolve(p.rules)
	if err != nil { // perhaps only a long rack, which is for readRacks to judge
		roomy := *p.rules
		roomy.RackSize = game.MaxRack
		if read, err = draft.Resolve(&roomy); err != nil {
			return err
		}
	}
	p.board, p.scoreless = read.Board, read.Scoreless
	if len(read.Operations) > 0 {
		p.operations = read.Operations
	}
	var racks [2]game.Rack
	copy(racks[:], read.Racks)
	copy(p.scores[:], read.Scores)
	p.rack, p.opponentRack = racks[0], racks[1]
	return nil
}

func (p *Position) readGCG(file File, turn int) error {
	_, played, err := p.game.replay(file)
	if err != nil {
		return err
	}
	at := played.Final
	if turn != 0 {
		if at, err = played.Before(turn); err != nil {
			return err
		}
	}
	p.board, p.rack, p.scoreless = at.Board, at.Rack, at.Scoreless
	p.scores[0], p.scores[1] = at.Standing()
	p.notes = appendNotes(p.notes, true, played.Warnings...)
	return nil
}

func (p *Position) readRacks(source Source) (err error) {
	speller := p.game.parts().Speller()
	if source.Rack != "" {
		if p.rack, err = speller.Rack(source.Rack); err != nil {
			return err
		}
	}
	if source.OpponentRack != "" {
		if p.opponentRack, err = speller.Rack(source.OpponentRack); err != nil {
			return fault.Input("the opponent's %w", err)
		}
	}
	size, err := p.game.parts().RackSizeFor(max(p.rack.Len(), p.opponentRack.Len()))
	if err != nil || size == p.rules.RackSize {
		return err
	}
	grown := *p.rules
	grown.RackSize, p.rules = size, &grown
	p.notes = appendNotes(p.notes, false,
		fmt.Sprintf("the rack size is taken to be %d, the length of the rack, so a bingo needs %[1]d tiles", size))
	return nil
}

func (p *Position) warnOfOddities() {
	warn := func(format string, args ...any) { p.notes = appendNotes(p.notes, true, fmt.Sprintf(format, args...)) }
	if phonies := p.phonies(); len(phonies) > 0 {
		const shown = 8
		if len(phonies) > shown {
			phonies = append(phonies[:shown], fmt.Sprintf("and %d more", len(phonies)-shown))
		}
		warn("on the board, but not in the word list: %s", strings.Join(phonies, ", "))
	}
	if islands := p.board.Islands(); islands > 1 {
		warn("the tiles on the board form %d islands that do not touch", islands)
	}
	_, overused := p.rules.Unseen(p.board, p.rack)
	for _, tile := range overused {
		warn("the tile %s is used more often than the %d that the set has, so none is unseen", p.rules.Alphabet.Spell(tile), p.rules.Counts[tile])
	}
}

// phonies lists the runs of tiles that are not words, if there is a word list to tell.
func (p *Position) phonies() []string {
	words, release, err := p.game.parts().Lexicon()
	if err != nil {
		return nil
	}
	defer release()
	var phonies []string
	for _, word := range p.board.Words() {
		if !words.Contains(word.Tiles) {
			phonies = append(phonies, word.Start.Position(word.Direction)+" "+p.rules.Alphabet.Spell(word.Tiles...))
		}
	}
	return phonies
}
