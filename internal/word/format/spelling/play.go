package spelling

import (
	"strings"

	"example.com/bestmove/internal/word/game"
)

// Play reads a position and a word, such as "8G" and "S(CAT)TER", with one tile for each square.
// A tile that is played through may be a dot, which gives NoTile, or a letter, bare or in brackets.
func (s *Speller) Play(position, text string) (word game.Word, err error) {
	if word.Start, word.Direction, err = Position(position); err != nil {
		return word, err
	}
	var plain strings.Builder
	for _, character := range Characters(text) {
		if _, err := s.Tile(character); err != nil {
			character = strings.Trim(character, "()[]")
		}
		plain.WriteString(character)
	}
	for i, run := range strings.Split(plain.String(), ".") {
		if i > 0 {
			word.Tiles = append(word.Tiles, game.NoTile)
		}
		played, err := s.Played(run)
		if err != nil {
			return word, err
		}
		word.Tiles = append(word.Tiles, played...)
	}
	return word, nil
}
