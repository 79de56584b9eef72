package arena

import "math"

// A tally adds up deals, from the first side's point of view.
type tally struct {
	Wins   int64    `json:"wins"`
	Draws  int64    `json:"draws"`
	Losses int64    `json:"losses"`
	Scores [2]int64 `json:"scores"`
	// The two games of a deal are not independent, so the squares are those of whole deals:
	// of their half-wins, from 0 to 4, and of their spread.
	HalfWinSquares int64   `json:"half_win_squares"`
	SpreadSquares  float64 `json:"spread_squares"` // exact for ordinary scores, and never overflowing
}

func tallyOf(games ...[2]int64) (t tally) {
	for _, scores := range games {
		switch {
		case scores[0] > scores[1]:
			t.Wins++
		case scores[0] < scores[1]:
			t.Losses++
		default:
			t.Draws++
		}
		t.Scores[0], t.Scores[1] = t.Scores[0]+scores[0], t.Scores[1]+scores[1]
	}
	spread := float64(t.spread())
	t.HalfWinSquares, t.SpreadSquares = t.halfWins()*t.halfWins(), float64(spread*spread)
	return t
}

func (t *tally) games() int64    { return t.Wins + t.Draws + t.Losses }
func (t *tally) halfWins() int64 { return 2*t.Wins + t.Draws }
func (t *tally) spread() int64   { return t.Scores[0] - t.Scores[1] }

func (t *tally) add(other tally) {
	t.Wins, t.Draws, t.Losses = t.Wins+other.Wins, t.Draws+other.Draws, t.Losses+other.Losses
	t.Scores[0], t.Scores[1] = t.Scores[0]+other.Scores[0], t.Scores[1]+other.Scores[1]
	t.HalfWinSquares, t.SpreadSquares = t.HalfWinSquares+other.HalfWinSquares, t.SpreadSquares+other.SpreadSquares
}

// A Result is a match from the first side's point of view.
type Result struct {
	Strategies [2]string `json:"strategies"`
	Games      int64     `json:"games"`
	// Planned is more than Games for a shard, or a match that was stopped.
	Planned int64 `json:"planned"`
	Wins    int64 `json:"wins"`
	Draws   int64 `json:"draws"`
	Losses  int64 `json:"losses"`
	// WinRate counts a draw as half a win. Spread and Scores are points a game.
	WinRate Measure    `json:"win_rate"`
	Spread  Measure    `json:"spread"`
	Scores  [2]float64 `json:"scores"`
}

// A Measure is a mean with its 95% confidence interval, which is nil if there are too few deals to tell.
type Measure struct {
	Mean     float64     `json:"mean"`
	Interval *[2]float64 `json:"interval"`
}

// Result sums up the games played so far.
func (m *Match) Result() Result {
	t := &m.tally
	result := Result{
		Strategies: [2]string{m.plan.Sides[0].Name, m.plan.Sides[1].Name},
		Games:      t.games(), Planned: 2 * int64(m.plan.Deals), Wins: t.Wins, Draws: t.Draws, Losses: t.Losses,
	}
	games := float64(max(t.games(), 1))
	result.WinRate.Mean, result.Spread.Mean = rounded(float64(t.halfWins())/2/games), rounded(float64(t.spread())/games)
	result.Scores = [2]float64{rounded(float64(t.Scores[0]) / games), rounded(float64(t.Scores[1]) / games)}
	if deals := t.games() / 2; deals >= 2 {
		// As Agresti and Coull advise, two wins and two losses are added, so that a clean sweep is not taken for certainty.
		low, high := interval(deals+2, t.halfWins()+4, float64(t.HalfWinSquares+16))
		result.WinRate.Interval = &[2]float64{rounded(max(low/4, 0)), rounded(min(high/4, 1))}
		low, high = interval(deals, t.spread(), t.SpreadSquares)
		result.Spread.Interval = &[2]float64{rounded(low / 2), rounded(high / 2)}
	}
	return result
}

// interval is Student's 95% interval for the mean of n numbers. The conversions forbid fused multiply-add.
func interval(n, sum int64, squares float64) (low, high float64) {
	mean := float64(sum) / float64(n)
	variance := max(squares-float64(mean*float64(sum)), 0) / float64(n-1)
	margin := float64(studentT(float64(n-1)) * math.Sqrt(variance/float64(n)))
	return mean - margin, mean + margin
}

// studentT is the 97.5% point of Student's distribution, by its series in 1/freedom, which is within 1% from 2 on.
func studentT(freedom float64) float64 {
	if freedom == 1 {
		return 12.706
	}
	return 1.959964 + (2.372271+(2.822499+(2.555850+1.589534/freedom)/freedom)/freedom)/freedom
}

func rounded(x float64) float64 { return math.Round(x*1e4)/1e4 + 0 } // adding 0 turns -0 into 0
