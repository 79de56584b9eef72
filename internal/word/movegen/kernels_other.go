//go:build !amd64 || purego

package movegen

import (
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

const vectors = false

// Nothing calls these, as vectors is false.
var (
	scanLanesAVX2     func(*lane, *laneMasks, []anchorSet, *summary, lead, *[scanLeads]lead) int
	scanRowsAVX2      func([]richRow, *summary, lead, []lead) int
	keepBetweenAVX2   func([]lead, []lead, lead, lead, lead) (int, lead)
	makePartsAVX2     func(*partList, *lexicon.ProfileTables, *[16]part)
	findEntriesAVX2   func(*partList, *lexicon.ProfileTables)
	siftPartsAVX2     func(*partList, int, int, lexicon.Entry, *terms, int32) uint64
	siftThroughBMI2   func(*lexicon.ProfileTable, []lexicon.Entry, uint64, int, lexicon.Letters) uint64
	siftAloneAVX2     func(*lexicon.ProfileTable, []lexicon.Entry, uint64, []step, *[16]lexicon.Letters, []cell) uint64
	mergeProfilesAVX2 func(*partList, int, int, *lexicon.ProfileTable, *[2]spells, *[slotKinds]worth)
	siftWordsAVX2     func([]game.Tile, []cell, lexicon.Letters) uint64
	aimBMI2           func(*lane, *laneMasks, []lead, *bySize, *bySize, []shot)
	siftShotsBMI2     func(*lexicon.Shelf, []shot, []lexicon.Hash, []hit) int
	siftBlockAVX2     func(*block, []need, int, *[blockWords]uint64)
	chooseAVX2        func(*uint64, []lead, lead, []int32, []lead) int
)
