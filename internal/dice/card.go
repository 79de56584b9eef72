package dice

// A Card is as much of a score card as bears on the rest of the game.
type Card struct {
	Open  Boxes
	Upper int  // the upper section's total, without its bonus
	Fifty bool // the Yahtzee box holds 50 under rules with a joker, so five alike earns ExtraPoints
}

// An Entry is what ends a turn: points written in a box.
type Entry struct {
	Box    Box
	Points int
	Extra  int // ExtraPoints or 0
}

// JokerApplies reports whether the roll is five alike that the joker rule governs.
func (r Rules) JokerApplies(card Card, roll Dice) bool {
	return roll.FiveAlike() != 0 && r.HasJoker() && !card.Open.Has(Yahtzee)
}

// Allowed is the boxes that may take the roll.
func (r Rules) Allowed(card Card, roll Dice) Boxes {
	if r != Forced || !r.JokerApplies(card, roll) {
		return card.Open
	}
	if own := ownBox(roll); card.Open.Has(own) {
		return 1 << own
	}
	if lower := card.Open &^ UpperSection; lower != 0 {
		return lower
	}
	return card.Open
}

// ownBox is the upper box of five alike.
func ownBox(roll Dice) Box { return Box(roll.FiveAlike() - 1) }

// Entry scores the roll in an allowed box.
func (r Rules) Entry(card Card, roll Dice, box Box) Entry {
	entry := Entry{Box: box, Points: r.Points(box, roll)}
	if r.JokerApplies(card, roll) {
		if box > Sixes && !card.Open.Has(ownBox(roll)) {
			entry.Points = patternPoints(box, roll)
		}
		if card.Fifty {
			entry.Extra = ExtraPoints
		}
	}
	return entry
}

// Write returns the card with the entry on it, and the points gained, bonuses included.
func (r Rules) Write(card Card, entry Entry) (next Card, gain int) {
	next, gain = card, entry.Points+entry.Extra
	next.Open &^= 1 << entry.Box
	if entry.Box <= Sixes {
		next.Upper += entry.Points
		if card.Upper < BonusAt && next.Upper >= BonusAt {
			gain += r.UpperBonus()
		}
	} else if entry.Box == Yahtzee {
		next.Fifty = entry.Points > 0 && r.HasJoker()
	}
	return next, gain
}
