package movegen

import "example.com/bestmove/internal/word/game"

// A need is a letter, as its bit in a lexicon.Letters, or that plus again for its second use in a word.
type need uint8

const (
	again  need = 32
	noNeed need = 2 * again // stands in for a third use, which no block records
)

func needFor(letter game.Tile) need { return need(letter) % again }

var firstNeeds = func() (needs [again]need) {
	for i := range needs {
		needs[i] = needFor(game.Tile(i + 1))
	}
	return needs
}()

// unmetNeeds lists, for each letter of the alphabet, the first need that these tiles do not meet.
// It reuses the given list.
func unmetNeeds(unmet []need, letters int, tiles []game.Tile) []need {
	unmet = append(unmet[:0], firstNeeds[:min(letters, len(firstNeeds))]...)
	for _, tile := range tiles {
		n := &unmet[needFor(tile-1)]
		*n = min(*n+again, noNeed)
	}
	return unmet
}

const (
	blockWords = 4
	blockSize  = 64 * blockWords
)

// A block has, for each need, a bit for each of its placements that has it. So a
// few loads for each letter tell which of them a rack may make.
type block [noNeed + 1][blockWords]uint64

func (b *block) add(at int, letters []game.Tile) {
	word, mark := at/64, uint64(1)<<(at%64)
	for _, letter := range letters {
		n := needFor(letter)
		b[n+again][word] |= b[n][word] & mark
		b[n][word] |= mark
	}
}

// siftBlockGo is the twin of siftBlockAVX2. It sets a bit for each placement that has no more of these
// needs, of which there is at least one, than there are blanks. Three blanks pass all.
func siftBlockGo(b *block, unmet []need, blanks int, passed *[blockWords]uint64) {
	if blanks == 0 {
		var w, x, y, z uint64
		for _, n := range unmet {
			w, x, y, z = w|b[n][0], x|b[n][1], y|b[n][2], z|b[n][3]
		}
		*passed = [blockWords]uint64{^w, ^x, ^y, ^z}
		return
	}
	for i := range passed {
		var one, two, three uint64 // those that have at least so many
		for _, n := range unmet {
			one, two, three = one|b[n][i], two|one&b[n][i], three|two&b[n][i]
		}
		passed[i] = ^[...]uint64{one, two, three, 0}[min(blanks, 3)]
	}
}
