package lexicon

import "example.com/bestmove/internal/word/game"

// A Hash stands for a multiset of tiles. It is the sum of a random number per
// tile, so anagrams share it and part of a rack plus board letters is one addition.
type Hash uint64

// TileHash is the hash of one letter, or of an unplayed blank.
func TileHash(t game.Tile) Hash { return tileHashes[t%game.TileKinds] }

// HashOf is the hash of all the tiles.
func HashOf(tiles []game.Tile) Hash {
	sum := Hash(0)
	for _, tile := range tiles {
		sum += TileHash(tile)
	}
	return sum
}

// golden is an odd number whose multiples are spread evenly.
const golden = 0x9e3779b97f4a7c15

var tileHashes = func() (hashes [game.TileKinds]Hash) {
	for tile := range hashes {
		z := uint64(tile+1) * golden // SplitMix64
		z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
		z = (z ^ z>>27) * 0x94d049bb133111eb
		hashes[tile] = Hash(z ^ z>>31)
	}
	return hashes
}()

// below maps the hash's high bits evenly onto 0..n-1, for n up to 1<<32.
func (h Hash) below(n int) int { return int(uint64(h>>32) * uint64(n) >> 32) }

// Letters is a set of letters, one bit each. Past 32 letters two share a bit,
// and a set may then hold too many, but never too few.
type Letters uint32

// AnyLetter rules nothing out.
const AnyLetter = ^Letters(0)

const letterBits = 32

// Only is the set of just this letter.
func Only(letter game.Tile) Letters { return 1 << (letter % letterBits) }

// Has reports whether the letter may be in the set.
func (s Letters) Has(letter game.Tile) bool { return s&Only(letter) != 0 }

// spread undoes the sharing of bits: bit n of the result is letter n, if the alphabet has one.
func (s Letters) spread() uint64 { return uint64(s)<<letterBits | uint64(s) }
