package movegen

// studyPhonies narrows what may stand beside the runs of the first position that are no words. The index
// has no hooks for those, and a game that was played with another word list leaves many on the board.
func (b *Board) studyPhonies() {
	for index := range b.lanes {
		lane, masks := &b.lanes[index], &b.masks[index]
		for end := range lane.length + 1 {
			start := masks.runStart(end)
			if masks.empty>>end&1 == 0 || end-start < 2 || b.lex.Contains(lane.letters[start:end]) {
				continue
			}
			left, right := b.lex.Neighbours(lane.letters[start:end])
			lane.cells[end].byBefore = right
			masks.adjoin(end, &lane.cells[end])
			if start > 0 {
				lane.cells[start-1].byAfter = left
				masks.adjoin(start-1, &lane.cells[start-1])
			}
		}
		masks.changed[sinceFirst] = 0 // the slots hold the same moves as before
	}
}
