package solve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/setup"
)

// A Source says where a position comes from: one of Board, CGP, GCG and Picture, or none for an empty board.
type Source struct {
	// Board is a board file.
	Board *File `json:"board,omitempty"`
	// CGP is a position in the one-line CGP format.
	CGP string `json:"cgp,omitempty"`
	// GCG is a game record. The position is the one before Turn, counted from 1, or after the last move if Turn is 0.
	GCG  *File `json:"gcg,omitempty"`
	Turn int   `json:"turn,omitempty"`
	// Picture is a screenshot. Its bonus squares replace the game's.
	Picture *Picture `json:"-"`
	// State gives the board, the racks and the scores as values. It may amend a CGP position, of which the rest then holds.
	State *State `json:"state,omitempty"`

	// Rack is the tiles of the player to move, in either case; a space, ?, _ or * is a blank.
	// It and the fields below, where set, replace what CGP, GCG or Picture says.
	Rack         string `json:"rack,omitempty"`
	OpponentRack string `json:"opponent_rack,omitempty"`
	// Scores is that of the player to move, then the opponent's.
	Scores *[2]int64 `json:"scores,omitempty"`
}

// Config is the rules and the word list that a CGP position, a GCG record or a picture is played by.
// A language that is not named is told by the letters and scores, if those fit only one. What is
// left open is zero. Read by other rules, its position has a warning.
func (s Source) Config() Config {
	named := s.named()
	inferred, _ := named.InferLanguage("")
	return Config{
		Game: named.Game, Language: cmp.Or(named.Language, inferred), WordList: named.Lexicon,
		Bonus: (*File)(named.Bonus), Bingo: named.Bingo, RackSize: named.RackSize,
	}
}

func (s Source) named() setup.Named {
	if s.Picture != nil {
		return setup.Named{Game: s.Picture.shot.Game}
	}
	return setup.NamedBy(s.CGP, (*textfile.File)(s.GCG))
}

// Position reads a position. One that could not come about in play is accepted, with warnings in its Notes.
func (g *Game) Position(source Source) (*Position, error) {
	p := &Position{game: g, rules: g.parts.Rules(), operations: g.parts.Operations()}
	p.notes = appendNotes(nil, true, g.parts.Disagreements(source.named())...)
	if err := p.readBoard(source); err != nil {
		return nil, err
	}
	if ours, games := p.rules.Layout, g.parts.Rules().Layout; source.Picture == nil && (ours.Rows != games.Rows || ours.Cols != games.Cols) {
		p.notes = appendNotes(p.notes, false,
			fmt.Sprintf("to fit the board, the bonus file is read as %d rows by %d columns after all", ours.Rows, ours.Cols))
	}
	if source.State != nil {
		if err := p.readState(*source.State); err != nil {
			return nil, err
		}
	}
	if err := p.readSeats(source); err != nil {
		return nil, err
	}
	if source.GCG == nil {
		var err error
		if p.at, err = p.operations.WithLastMove(p.rules, p.at.Counted(p.rules)); err != nil {
			p.notes = appendNotes(p.notes, true, err.Error())
		}
	}
	p = p.with(p.at)
	p.warnOfOddities()
	return p, nil
}

func (p *Position) readBoard(source Source) (err error) {
	hasBoard, hasCGP, hasGCG := source.Board != nil, source.CGP != "", source.GCG != nil
	switch {
	case hasBoard && hasCGP || hasBoard && hasGCG || hasCGP && hasGCG:
		return fault.Input("a position comes from a board, CGP or GCG, but not from two of them")
	case source.Picture != nil && (hasBoard || hasCGP || hasGCG):
		return fault.Input("a picture takes the place of a board, CGP or GCG")
	case source.State != nil && (hasBoard || hasGCG || source.Picture != nil):
		return fault.Input("a state takes the place of a board, GCG or picture")
	case source.Turn != 0 && !hasGCG:
		return fault.Input("only a GCG record has turns")
	case hasBoard:
		var notes []string
		p.at = p.rules.Start(2)
		p.at.Board, p.rules, notes, err = p.game.parts.ReadBoard(textfile.File(*source.Board))
		p.notes = appendNotes(p.notes, false, notes...)
		return err
	case hasCGP:
		return p.readCGP(source.CGP)
	case hasGCG:
		return p.readGCG(*source.GCG, source.Turn)
	case source.Picture != nil:
		p.readPicture(source)
		return nil
	}
	p.at = p.rules.Start(2)
	return nil
}

func (p *Position) readCGP(text string) error {
	draft, err := cgp.Parse(text)
	if err != nil {
		return err
	}
	p.rules, p.operations = new(*p.game.parts.RulesOfSize(draft.Rows, draft.Cols)), p.game.parts.OperationsOf(draft.Operations)
	if err := draft.Operations.Amend(&p.rules.Ending); err != nil {
		return err
	}
	p.noteChanges(draft.Letters())
	if p.at, err = draft.Resolve(p.rules); err != nil { // perhaps only a long rack, which is for readSeats to judge
		roomy := *p.rules
		roomy.RackSize = game.MaxRack
		p.at, err = draft.Resolve(&roomy)
	}
	return err
}

func (p *Position) readGCG(file File, turn int) error {
	played, err := p.game.replay(file)
	if err != nil {
		return err
	}
	p.operations = p.operations.With("lex", played.Pragma("lexicon"))
	at := played.History.Now
	if turn != 0 {
		if at, err = played.History.Before(turn); err != nil {
			return fault.At(file.Name, 0, "%w", err)
		}
	}
	p.at, p.notes = at.AsSeen(), appendNotes(p.notes, true, played.Warnings...)
	return nil
}

// noteChanges tells of any letters that are read as others.
func (p *Position) noteChanges(letters string) {
	if changes := p.game.parts.Speller().Changes(letters); changes != "" {
		p.notes = appendNotes(p.notes, false, changes)
	}
}

// readSeats puts the source's racks and scores in place of those that were read.
func (p *Position) readSeats(source Source) (err error) {
	p.at.Seats = slices.Clone(p.at.Seats)
	speller, us, them := p.game.parts.Speller(), &p.at.Seats[p.at.Player], &p.at.Seats[p.at.Next()]
	if source.Rack != "" {
		if us.Rack, err = speller.Rack(source.Rack); err != nil {
			return err
		}
	}
	if source.OpponentRack != "" {
		if them.Rack, err = speller.Rack(source.OpponentRack); err != nil {
			return fault.Input("the opponent's %w", err)
		}
		them.Shown, p.operations = them.Rack, p.operations.Without("oru")
	}
	p.noteChanges(source.Rack + source.OpponentRack)
	if source.Scores != nil {
		us.Score, them.Score = source.Scores[0], source.Scores[1]
	}
	size, err := p.game.parts.RackSizeFor(max(us.Rack.Len(), them.Rack.Len()))
	if err != nil || size == p.rules.RackSize {
		return err
	}
	grown := *p.rules
	grown.RackSize, p.rules = size, &grown
	p.notes = appendNotes(p.notes, p.game.parts.IsNamed() || source.GCG != nil,
		fmt.Sprintf("the rack size is taken to be %d, the length of the rack, so a bingo needs %[1]d tiles", size))
	return nil
}

func (p *Position) warnOfOddities() {
	warn := func(format string, args ...any) { p.notes = appendNotes(p.notes, true, fmt.Sprintf(format, args...)) }
	if phonies := p.Phonies(); len(phonies) > 0 {
		const shown = 8
		if len(phonies) > shown {
			phonies = append(phonies[:shown], fmt.Sprintf("and %d more", len(phonies)-shown))
		}
		warn("on the board, but not in the word list: %s", strings.Join(phonies, ", "))
	}
	if islands := p.view.Board.Islands(); islands > 1 {
		warn("the tiles on the board form %d islands that do not touch", islands)
	}
	_, overused := p.rules.Unseen(p.view.Board, p.view.Rack)
	for _, tile := range overused {
		warn("the tile %s is used more often than the %d that the set has, so none is unseen", p.rules.Alphabet.Spell(tile), p.rules.Counts[tile])
	}
}

// Phonies lists the runs of tiles that are not words, like "8H CTA", if there is a word list to tell.
func (p *Position) Phonies() []string {
	words, release, err := p.game.parts.Lexicon()
	if err != nil {
		return nil
	}
	defer release()
	var phonies []string
	for _, word := range p.view.Board.Words() {
		if !words.Contains(word.Tiles) {
			phonies = append(phonies, word.Start.Position(word.Direction)+" "+p.rules.Alphabet.Spell(word.Tiles...))
		}
	}
	return phonies
}
