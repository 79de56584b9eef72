package solve

import (
	"slices"

	"example.com/bestmove/internal/word/format/boardtext"
	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/game"
)

// A Position is a board and a rack, as the player to move sees them. It never changes, is safe
// for concurrent use, and can be searched until its Game is closed.
type Position struct {
	game  *Game
	rules *game.Rules // the game's, but for what the position brings: a long rack, or its own limits
	at    game.Position
	view  game.View // of at

	notes      []Note
	doubts     []Doubt
	operations cgp.Operations
}

// with is another position of the same game.
func (p Position) with(at game.Position) *Position {
	p.at, p.view = at, at.View(p.rules)
	return &p
}

// A State is what lies on the table.
type State struct {
	// Board is the tiles by row and column: "" for none, "A", "CH", or lower case for a blank.
	Board [][]string `json:"board"`
	// Rack has ? for a blank and brackets around tiles of several letters.
	Rack string `json:"rack"`
	// OpponentRack is as much of it as is known. Best does not look at it.
	OpponentRack  string `json:"opponent_rack"`
	Score         int64  `json:"score"`
	OpponentScore int64  `json:"opponent_score"`
}

// State is a copy of the position's tiles and scores.
func (p *Position) State() State {
	board := grid(p.rules.Layout, func(square game.Square) string {
		if tile := p.view.Board.At(square); tile != game.NoTile {
			return p.rules.Alphabet.Name(tile)
		}
		return ""
	})
	return State{board, spell(p.rules, p.view.Rack), spell(p.rules, p.at.Seats[p.at.Next()].Rack), p.view.Scores[0], p.view.Scores[1]}
}

// Rules is the game's rules. If those leave the rack size open, a rack of over 7 tiles sets it.
func (p *Position) Rules() Rules { return describeRules(p.rules) }

// Notes tells what was assumed, or looks wrong, in the position as it was read.
func (p *Position) Notes() []Note { return append([]Note{}, p.notes...) }

// Unseen counts the tiles that are in the bag or on the opponent's rack, in alphabet order, blanks last.
func (p *Position) Unseen() []Letter {
	tiles := p.view.Unseen
	letters := []Letter{}
	for i, tile := range tiles {
		if i == 0 || tile != tiles[i-1] {
			letters = append(letters, Letter{Tile: p.rules.Alphabet.Name(tile), Value: p.rules.Values[tile]})
		}
		letters[len(letters)-1].Count++
	}
	return letters
}

// Play is the position after an action ("8D PApER", "exchange QUV" or "pass"), seen by the same player: the
// rack is the leave, as the tiles drawn are not known, and the score has grown. A [Table] takes both sides' turns.
func (p *Position) Play(move string) (*Position, error) {
	action, err := p.parseAction(move)
	if err != nil {
		return nil, err
	}
	at := p.at.After(p.rules, action.Kind(), action, action.Exchanged.Len())
	at.Player, at.Last = p.at.Player, nil
	after := p.with(at)
	after.notes, after.doubts, after.operations = nil, nil, p.operations.Without("lm")
	return after, nil
}

// BoardText is the board as a board file.
func (p *Position) BoardText() string { return boardtext.FormatBoard(p.view.Board, p.rules.Alphabet) }

// A Style says how Diagram draws the board.
type Style struct {
	// Move, such as "8D PApER", is drawn on the board, its new tiles between < and >.
	Move string
	// Compact leaves no room between the squares, nor for the < and >.
	Compact bool
	// Paint, if set, marks new tiles instead: it may wrap each square's text in a terminal's colour codes.
	Paint func(row, column int, text string, isNew bool) string
}

// Diagram draws the board with labels and a frame. It too reads back as a board file.
func (p *Position) Diagram(style Style) (string, error) {
	board, drawing := p.view.Board, boardtext.Style{Compact: style.Compact}
	var laid []game.Square
	if style.Move != "" {
		move, err := p.parseMove(style.Move)
		if err != nil {
			return "", err
		}
		board, laid = board.After(move), board.Covered(move)
	}
	if style.Paint == nil {
		drawing.New = laid
	} else {
		drawing.Paint = func(square game.Square, text string) string {
			return style.Paint(square.Row, square.Col, text, slices.Contains(laid, square))
		}
	}
	return boardtext.DrawBoard(board, p.rules.Alphabet, drawing), nil
}

// CGP is the position in the one-line CGP format.
func (p *Position) CGP() string { return cgp.Format(p.rules, p.at, p.operations) }
