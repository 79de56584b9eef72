package solve

import (
	"fmt"
	"strings"
)

// noteSignature begins a review's notes, so that the next review can replace them.
const noteSignature = "bestmove:"

// note is what a review writes into the record.
func (t ReviewedTurn) note() string {
	var sentences []string
	say := func(format string, args ...any) { sentences = append(sentences, fmt.Sprintf(format, args...)) }
	if len(t.Phonies) > 0 {
		say("Not in the word list: %s.", strings.Join(t.Phonies, ", "))
	}
	if j := t.Judgement; j == nil {
		say("Not judged, as %s.", t.Skipped)
	} else {
		say("Wins %.1f%%, spread %+.1f.", 100*j.Win, j.Spread)
		if j.IsBest {
			say("The best move.")
		} else {
			say("Best is %s for %d: wins %.1f%%, spread %+.1f.", j.Best, j.Best.Score, 100*j.Best.Win, j.Best.Spread)
			if !j.Mistake {
				say("That is within the error.")
			}
		}
		if j.ByInference {
			say("%s Without that, %s.", j.Inference, map[bool]string{true: "it would be no mistake", false: "it would be a mistake"}[j.Mistake])
		}
		if j.MissedBingo != nil {
			say("Missed the bingo %s for %d.", j.MissedBingo, j.MissedBingo.Score)
		}
		if j.Endgame && !j.Proven {
			say("The endgame is not proven.")
		}
	}
	return strings.Join(sentences, " ")
}
