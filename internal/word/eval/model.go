package eval

import (
	"cmp"
	"math"

	"example.com/bestmove/internal/word/eval/leave"
)

// The model's constants, fitted to games between players by score plus leave. They are in
// units of a turn, and so carry over to other rules.
const (
	// tempoShare is what being on turn is worth, as a share of a turn's score. It fades over the last tempoTurns.
	tempoShare = 0.54
	tempoTurns = 3.0
	// Each turn to come adds its variance to that of the final spread.
	// The tiles that are unseen make most of those turns, and the rack held makes lastTurns more.
	lastTurns = 1.0
	// The log-odds of winning from z standard deviations ahead are oddsSlope·z + oddsBend·z³.
	oddsSlope = 1.65
	oddsBend  = 0.04
	// turnValue is the chance of winning that a turn's worth of spread counts as. It is small,
	// so that spread decides only among turns that win about as often.
	turnValue = 0.01
)

// A Model tells how games end, from the pace of an average turn under some rules.
//
// Its figures are the same on every processor: it uses only exactly rounded operations,
// and converts each product before adding to it, which forbids a fused multiply-add.
type Model struct {
	Score    float64 // at least 1
	Variance float64 // that it adds to the final spread; at least 1
	Tiles    float64 // laid; above 0
	Stranded float64 // tiles still in the bag when a game ends, as on a board too small for them
}

// An Outlook is how a game is expected to end for one player.
type Outlook struct {
	Chance float64 // of winning, with a tie as half a win
	Spread float64
}

// Reversed is the outlook of the other player.
func (o Outlook) Reversed() Outlook { return Outlook{1 - o.Chance, 0 - o.Spread} }

// Forecast is the outlook of the player on turn, who leads by so many points with so many tiles unseen.
func (m Model) Forecast(lead float64, unseen int) Outlook {
	turns := m.turns(unseen)
	spread := lead + tempoShare*m.Score*min(turns, tempoTurns)/tempoTurns
	z := spread / math.Sqrt((turns+lastTurns)*m.Variance)
	return Outlook{Logistic(z * (oddsSlope + float64(oddsBend*z*z))), spread}
}

// Lead is a player's spread with the worth of both leaves counted, that player's first.
func Lead(spread int64, worths [2]int64) float64 {
	return float64(spread*leave.Point+worths[0]-worths[1]) / leave.Point
}

// turns is how many it will take to play the unseen tiles.
func (m Model) turns(unseen int) float64 { return max(float64(unseen)-m.Stranded, 0) / m.Tiles }

// Final is the outlook of a player who has ended the game with this spread.
func (Model) Final(spread int64) Outlook {
	return Outlook{[3]float64{0, 0.5, 1}[1+cmp.Compare(spread, 0)], float64(spread)}
}

// Value is what turns are ranked by: the chance of winning, and a little for the spread.
func (m Model) Value(o Outlook) float64 { return o.Chance + o.Spread*turnValue/m.Score }

// Logistic is 1/(1+e^-x), with (1+x/1024)^1024 for e^x, as math.Exp differs between processors.
func Logistic(x float64) float64 {
	odds := 1 + float64(min(math.Abs(x), 100)/1024)
	for range 10 {
		odds = float64(odds * odds)
	}
	if x < 0 {
		return 1 / (1 + odds)
	}
	return 1 - 1/(1+odds)
}
