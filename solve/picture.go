package solve

import (
	"cmp"
	"context"
	"fmt"
	"image"

	"example.com/bestmove/internal/word/format/picture"
	"example.com/bestmove/internal/word/game"
)

// A Picture is a screenshot in which a board has been found. As a [Source] it gives the
// tiles, the bonus squares, the rack and perhaps the scores, and [Source.Config] names its game.
type Picture struct{ shot *picture.Shot }

// ReadPicture looks at a PNG, JPEG or WebP screenshot. It refuses one without a whole board.
func ReadPicture(ctx context.Context, file File) (*Picture, error) {
	shot, err := picture.Read(ctx, file.Name, file.Data)
	if err != nil {
		return nil, err
	}
	return &Picture{shot}, nil
}

// An Area is part of a picture, in pixels from its top left corner.
type Area struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

func areaOf(box image.Rectangle) Area { return Area{box.Min.X, box.Min.Y, box.Dx(), box.Dy()} }

// Frame is the area that holds the board and the rack.
func (p *Picture) Frame() Area { return areaOf(p.shot.Frame()) }

// A Doubt is a place in a picture that may be misread.
type Doubt struct {
	// Square is one such as "H8", or "" for a tile of the rack.
	Square string `json:"square"`
	Box    Area   `json:"box"`
	// Choices are the likeliest tiles, as in [State.Board] or "?", beginning with the one that was taken.
	Choices []string `json:"choices"`
}

// Doubts lists what was unclear in the position's picture. A warning among its Notes names them too.
func (p *Position) Doubts() []Doubt { return append([]Doubt{}, p.doubts...) }

func (p *Position) readPicture(source Source) {
	shot := source.Picture.shot
	if games := p.rules.Layout; shot.Game != "" || games.Rows != shot.Layout.Rows || games.Cols != shot.Layout.Cols {
		p.rules = new(*p.rules)
		p.rules.Layout = shot.Layout
	}
	var isWord func([]game.Tile) bool
	if words, release, err := p.game.parts.Lexicon(); err == nil {
		defer release()
		isWord = words.Contains
	}
	read := shot.Resolve(p.rules, isWord)
	p.at = p.rules.Start(2)
	p.at.Board, p.at.Seats[0].Rack = read.Board, game.NewRack(read.Rack...)
	if source.Rack == "" {
		p.notes = appendNotes(p.notes, true, read.RackWarnings...)
	}
	p.notes = appendNotes(p.notes, true, read.Warnings...)

	seen := "the picture shows the game " + cmp.Or(shot.Game, "of an unknown app")
	if shot.Shuffled {
		seen += " with bonus squares of its own"
	}
	if shot.Scores != nil && source.Scores == nil {
		p.at.Seats[0].Score, p.at.Seats[1].Score = shot.Scores[0], shot.Scores[1]
		seen += fmt.Sprintf(", and the score %d-%d, of which the first is taken as yours", shot.Scores[0], shot.Scores[1])
	}
	p.notes = appendNotes(p.notes, false, seen)

	for _, d := range read.Doubts {
		doubt := Doubt{Box: areaOf(d.Box), Choices: make([]string, len(d.Choices))}
		if d.Square != nil {
			doubt.Square = d.Square.Position(game.Down)
		}
		for i, tile := range d.Choices {
			if tile != game.NoTile {
				doubt.Choices[i] = p.rules.Alphabet.Name(tile)
			}
		}
		p.doubts = append(p.doubts, doubt)
	}
}
