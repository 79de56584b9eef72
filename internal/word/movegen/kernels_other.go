//go:build !amd64 || purego

package movegen

import "example.com/bestmove/internal/word/lexicon"

const vectors = false

// Nothing calls these, as vectors is false.
var (
	scanLaneAVX2      func(*lane, uint64, uint64, *summary, lead, *[laneLeads]lead) int
	scanRowsAVX2      func([]richRow, *summary, lead, []lead) int
	keepBetweenAVX2   func([]lead, []lead, lead, lead, lead) (int, lead)
	makePartsAVX2     func(*partsOfSize, *part, *[16]part)
	spellAloneAVX2    func(*partsOfSize, *lexicon.Profile, *[16]lexicon.Letters, int)
	mergeProfilesAVX2 func(*partsOfSize, *spells, *lexicon.Profile, *[slotKinds]worth)
	aimBMI2           func(*lane, *laneMasks, []lead, *shotsBySize)
	siftShotsBMI2     func(*lexicon.Shelf, []shot, []lexicon.Hash)
	chooseAVX2        func(*uint64, []lead, lead, []int32, []lead) int
)
