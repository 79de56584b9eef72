package spelling

import (
	"slices"
	"strings"

	"example.com/bestmove/internal/word/game"
)

// RecordedTiles is Tiles for what other programs write, which may leave the
// brackets off a tile of several letters. Characters join into such tiles only
// if they are not tiles themselves, or are more than most.
func (s *Speller) RecordedTiles(text string, most int) ([]game.Tile, error) {
	tiles, err := s.Tiles(text)
	if err == nil && len(tiles) <= most {
		return tiles, nil
	}
	var joined []game.Tile
	for letters := range strings.SplitSeq(text, "?") {
		word, wordErr := s.Word(letters)
		if wordErr != nil {
			return tiles, err
		}
		joined = append(append(joined, word...), game.Blank)
	}
	return joined[:len(joined)-1], nil
}

// RecordedRack is Rack with the leniency of RecordedTiles.
func (s *Speller) RecordedRack(text string, rackSize int) (game.Rack, error) {
	if tiles, err := s.RecordedTiles(text, rackSize); err == nil && len(tiles) <= game.MaxRack {
		return game.NewRack(tiles...), nil
	}
	return s.Rack(text) // for its error
}

// Record spells tiles as Macondo and Woogles do in racks and plays. They take brackets only in
// an alphabet that needs them: Spanish [CH] could be two tiles, but Catalan has no Y to make NY.
func Record(alphabet game.Alphabet, tiles ...game.Tile) string {
	text, names := alphabet.Spell(tiles...), alphabet.Names()
	if !strings.Contains(text, "[") {
		return text
	}
	for _, name := range names {
		parts := Characters(name)
		if len(parts) > 1 && !slices.ContainsFunc(parts, func(part string) bool { return !slices.Contains(names, part) }) {
			return text
		}
	}
	return strings.NewReplacer("[", "", "]", "").Replace(text)
}
