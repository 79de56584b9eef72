package game

// A ScoredWord is one of the words that a move makes, with what it earns.
type ScoredWord struct {
	Word
	Score int64
}

// A Breakdown tells where a move's points come from.
type Breakdown struct {
	Words []ScoredWord // the main word, then the cross-words
	Bingo int64
	Total int64
}

// Score works out a move that fits on the board and is not yet on it. It does
// not ask whether the words exist.
func (r *Rules) Score(before *Board, m Move) Breakdown {
	var result Breakdown
	if m.IsPass() {
		return result
	}
	after := before.After(m)
	words := []Word{after.WordAt(m.First(), m.Direction)}
	for _, s := range before.Covered(m) {
		words = append(words, after.WordAt(s, m.Direction.Other()))
	}
	for _, word := range words {
		if len(word.Tiles) >= 2 {
			score := r.scoreWord(before, word)
			result.Words = append(result.Words, ScoredWord{word, score})
			result.Total += score
		}
	}
	if len(m.Tiles()) == r.RackSize {
		result.Bingo = int64(r.Bingo)
		result.Total += result.Bingo
	}
	return result
}

func (r *Rules) scoreWord(before *Board, word Word) int64 {
	sum, multiplier := int64(0), int64(1)
	for i, tile := range word.Tiles {
		bonus := Bonus{1, 1}
		if s := word.Start.Step(word.Direction, i); before.At(s) == NoTile {
			bonus = r.Layout.At(s)
		}
		sum += int64(r.Values[tile] * bonus.Letter)
		multiplier *= int64(bonus.Word)
	}
	return sum * multiplier
}
