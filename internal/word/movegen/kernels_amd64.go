//go:build amd64 && !purego

package movegen

import (
	"golang.org/x/sys/cpu"

	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

//go:generate go run -C ../../tools/asmgen ./movegen -out ../../word/movegen/kernels_amd64.s

var vectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

//go:noescape
func scanLanesAVX2(lanes *lane, masks *laneMasks, sets []anchorSet, rack *summary, floor lead, leads *[scanLeads]lead) int

//go:noescape
func scanRowsAVX2(rows []richRow, rack *summary, floor lead, leads []lead) int

//go:noescape
func keepBetweenAVX2(to, from []lead, sort, floor, ceiling lead) (kept int, top lead)

//go:noescape
func makePartsAVX2(l *partList, tables *lexicon.ProfileTables, singles *[16]part)

//go:noescape
func findEntriesAVX2(l *partList, tables *lexicon.ProfileTables)

//go:noescape
func siftPartsAVX2(l *partList, from, to int, barred lexicon.Entry, weights *terms, least int32) uint64

//go:noescape
func siftThroughBMI2(table *lexicon.ProfileTable, entries []lexicon.Entry, passed uint64, place int, letters lexicon.Letters) uint64

//go:noescape
func siftAloneAVX2(smaller *lexicon.ProfileTable, entries []lexicon.Entry, passed uint64, ways []step, tiles *[16]lexicon.Letters, cells []cell) uint64

//go:noescape
func mergeProfilesAVX2(l *partList, from, to int, table *lexicon.ProfileTable, merged *[2]spells, most *[slotKinds]worth)

//go:noescape
func siftWordsAVX2(words []game.Tile, cells []cell, letters lexicon.Letters) uint64

//go:noescape
func aimBMI2(lanes *lane, masks *laneMasks, leads []lead, from, to *bySize, shots []shot)

//go:noescape
func siftShotsBMI2(shelves *lexicon.Shelf, shots []shot, hashes []lexicon.Hash, hits []hit) int

// chooseAVX2 takes the first lane's mask of changes, and finds the others a laneMasks apart.
//
//go:noescape
func chooseAVX2(changed *uint64, leads []lead, floor lead, places []int32, chosen []lead) int

//go:noescape
func siftBlockAVX2(b *block, unmet []need, blanks int, passed *[blockWords]uint64)
