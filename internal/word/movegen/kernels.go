package movegen

import (
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/lexicon"
)

// Path names the code that searches on this processor: "avx2" or "go".
func Path() string {
	if vectors {
		return "avx2"
	}
	return "go"
}

func (s *scanner) scanLanes(lanes []lane, masks []laneMasks, sets []anchorSet, rack *summary, floor lead, leads *[scanLeads]lead) int {
	if vectors {
		return scanLanesAVX2(&lanes[0], &masks[0], sets, rack, floor, leads)
	}
	return s.scanLanesGo(lanes, masks, sets, rack, floor, leads)
}

func scanRows(rows []richRow, rack *summary, floor lead, leads []lead) int {
	if vectors {
		return scanRowsAVX2(rows, rack, floor, leads[:vectorLeads*len(rows)])
	}
	return scanRowsGo(rows, rack, floor, leads)
}

func keepBetween(to, from []lead, sort, floor, ceiling lead) (kept int, top lead) {
	if vectors {
		_, _ = to[:len(from)+vectorLeads], from[:len(from)+vectorLeads] // the room that the vector code needs
		return keepBetweenAVX2(to, from, sort, floor, ceiling)
	}
	return keepBetweenGo(to, from, sort, floor, ceiling)
}

func makeParts(l *partList, tables *lexicon.ProfileTables, singles *[16]part) {
	if vectors {
		makePartsAVX2(l, tables, singles)
	} else {
		makePartsGo(l, singles)
	}
}

func findEntries(l *partList, tables *lexicon.ProfileTables) {
	if vectors {
		findEntriesAVX2(l, tables)
	} else {
		findEntriesGo(l, tables)
	}
}

func siftParts(l *partList, from, to int, barred lexicon.Entry, weights terms, least int32) uint64 {
	if vectors {
		return siftPartsAVX2(l, from, to, barred, &weights, least)
	}
	return siftPartsGo(l, from, to, barred, weights, least)
}

func siftThrough(table *lexicon.ProfileTable, entries []lexicon.Entry, passed uint64, place int, letters lexicon.Letters) uint64 {
	if vectors {
		return siftThroughBMI2(table, entries, passed, place, letters)
	}
	return siftThroughGo(table, entries, passed, place, letters)
}

func siftAlone(smaller *lexicon.ProfileTable, entries []lexicon.Entry, passed uint64, ways []step, tiles *[16]lexicon.Letters, cells []cell) uint64 {
	if vectors {
		return siftAloneAVX2(smaller, entries, passed, ways, tiles, cells)
	}
	return siftAloneGo(smaller, entries, passed, ways, tiles, cells)
}

func mergeProfiles(l *partList, from, to int, table *lexicon.ProfileTable, merged *[2]spells, most *[slotKinds]worth) {
	if vectors {
		mergeProfilesAVX2(l, from, to, table, merged, most)
	} else {
		mergeProfilesGo(l, from, to, table, merged, most)
	}
}

// siftWords may read a few bytes past the words, where their shelf goes on.
func siftWords(words []game.Tile, cells []cell, letters lexicon.Letters) uint64 {
	if vectors {
		return siftWordsAVX2(words, cells, letters)
	}
	return siftWordsGo(words, cells, letters)
}

func aim(b *Board, leads []lead, from, to *bySize, shots []shot) {
	if vectors {
		aimBMI2(&b.lanes[0], &b.masks[0], leads, from, to, shots[:len(leads)])
	} else {
		aimGo(b.lanes, b.masks, leads, from, to, shots)
	}
}

func siftShots(lex *lexicon.Lexicon, shots []shot, hashes []lexicon.Hash, hits []hit) int {
	if vectors {
		return siftShotsBMI2(lex.Shelf(0), shots, hashes, hits[:len(shots)])
	}
	return siftShotsGo(lex, shots, hashes, hits)
}

func choose(masks []laneMasks, since moment, leads []lead, floor lead, places []int32, chosen []lead) int {
	if vectors {
		_ = leads[:len(leads)+vectorLeads]
		return chooseAVX2(&masks[0].changed[since], leads, floor, places[:len(leads)+vectorLeads], chosen[:len(leads)])
	}
	return chooseGo(masks, since, leads, floor, places, chosen)
}

func siftBlock(b *block, unmet []need, blanks int, passed *[blockWords]uint64) {
	if vectors {
		siftBlockAVX2(b, unmet, blanks, passed)
	} else {
		siftBlockGo(b, unmet, blanks, passed)
	}
}
