package solve

import (
	"cmp"
	"context"
	"slices"
	"time"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/match/review"
)

// reviewNodes cuts off each search of an endgame, by a measure that is the same on every machine.
const reviewNodes = 300_000

// Progress hears of each of the first turns, and then of ever fewer, as each report repeats all before it.
const reportedTurns = 64

// ReviewOptions steer [Game.Review]. They mean the same as in [WinOptions], for each turn.
type ReviewOptions struct {
	Iterations  int    `json:"iterations,omitempty"`
	Plies       int    `json:"plies,omitempty"`
	Seed        uint64 `json:"seed,omitempty"`
	Threads     int    `json:"threads,omitempty"`
	NoInference bool   `json:"no_inference,omitempty"`
	// Player, as a name or a number from 1, and Turns narrow the review. Other turns are listed, but not judged.
	Player string `json:"player,omitempty"`
	Turns  []int  `json:"turns,omitempty"`
	// Progress, if set, is given the review so far after each turn, or in a very long game after some.
	Progress func(Review) `json:"-"`
}

// A Review holds each turn of a game against the one most likely to win.
type Review struct {
	File    string           `json:"file"`
	Players []ReviewedPlayer `json:"players"`
	Turns   []ReviewedTurn   `json:"turns"`
	// Mistakes is the numbers of the turns whose loss is more than twice its standard error, the largest first.
	Mistakes []int `json:"mistakes"`
	// Notes tells where the record disagrees with the rules, and how the leave values fall short.
	Notes   []Note  `json:"notes"`
	Seconds float64 `json:"seconds"`
	// Partial marks a review that is still running, or was cancelled. Done is the share of the turns that it has.
	Partial bool    `json:"partial"`
	Done    float64 `json:"done"`
	// GCG is the record with a note on each turn, and nothing lost. Progress does not get it.
	GCG []byte `json:"-"`

	WordList WordList `json:"word_list"`
}

// A ReviewedPlayer is a player's last score, and sums over that player's turns.
type ReviewedPlayer struct {
	Name  string `json:"name"`
	Score int64  `json:"score"`
	// Judged counts the turns that have a Judgement, and Best those of them that lost nothing.
	Judged     int     `json:"judged"`
	Best       int     `json:"best"`
	WinLoss    float64 `json:"win_loss"`
	SpreadLoss float64 `json:"spread_loss"`
}

// A ReviewedTurn is what a player did, and what is thought of it.
type ReviewedTurn struct {
	// Turn counts from 1, as in [Source]. Player is an index into Review.Players.
	Turn   int `json:"turn"`
	Player int `json:"player"`
	// Rack is as much of it as the record gives or gives away.
	Rack   string `json:"rack"`
	Played Action `json:"played"`
	// Withdrawn marks a play that was challenged off, and so is judged as a pass.
	Withdrawn bool `json:"withdrawn,omitempty"`
	// Phonies is the words that the play made and the word list lacks.
	Phonies []string `json:"phonies,omitempty"`
	// Judgement is nil if the turn cannot be judged, and Skipped then says why.
	Judgement *Judgement `json:"judgement,omitempty"`
	Skipped   string     `json:"skipped,omitempty"`
	// FirstPlayerWin is the chance that Players[0] wins, after this turn.
	FirstPlayerWin float64 `json:"first_player_win"`
}

// A Judgement compares a turn with the best legal one, both as its player sees them.
type Judgement struct {
	// Win and Spread are those of the turn taken, as in a [Prospect].
	Win    float64  `json:"win"`
	Spread float64  `json:"spread"`
	Best   Prospect `json:"best"`
	// IsBest says that Best is the turn taken.
	IsBest bool `json:"is_best"`
	// WinLoss and SpreadLoss are what the turn gave up. One may be below zero, where Best trades it for the other.
	WinLoss    float64 `json:"win_loss"`
	SpreadLoss float64 `json:"spread_loss"`
	// Error is the standard error of the loss, and Mistake says that the loss is more than twice that.
	Error   float64 `json:"error"`
	Mistake bool    `json:"mistake"`
	// Alternatives is the best few actions, best first.
	Alternatives []Prospect `json:"alternatives"`
	// Inference is as in a [WinResult]. ByInference says that without it, Mistake would be the opposite.
	Inference   string `json:"inference,omitempty"`
	ByInference bool   `json:"by_inference,omitempty"`
	// MissedBingo is the highest-scoring bingo, if there was one and the turn was neither a bingo nor the best.
	MissedBingo *Move `json:"missed_bingo,omitempty"`
	// Endgame says that the bag was empty, and Proven that both chances are exact.
	Endgame bool `json:"endgame"`
	Proven  bool `json:"proven"`
}

// Review judges each turn of a game of two players, given in the GCG format, as [Position.Win] would.
//
// If ctx is cancelled, Review returns the turns so far, marked Partial, and no error.
func (g *Game) Review(ctx context.Context, file File, options ReviewOptions) (Review, error) {
	began := time.Now()
	settings, err := WinOptions{Iterations: options.Iterations, Plies: options.Plies, Seed: options.Seed, Threads: options.Threads, NoInference: options.NoInference}.forStrategy()
	if err != nil {
		return Review{}, err
	}
	settings.Time, settings.Nodes = 0, reviewNodes
	played, err := g.replay(file)
	if err != nil {
		return Review{}, err
	}
	if len(played.Players) != 2 {
		return Review{}, fault.At(played.File, 0, "only games of two players can be reviewed, and this has %d", len(played.Players))
	}
	chosen, err := options.choice(played)
	if err != nil {
		return Review{}, err
	}
	e, notes, release, err := g.evaluator(ctx, g.parts.Rules())
	if err != nil {
		return Review{}, err
	}
	defer release()
	notes = append(notes, g.doubts(file, played)...)

	report := func(turns []review.Turn) Review {
		r := g.describeReview(played, turns)
		r.Notes, r.Seconds, r.WordList = slices.Clone(notes), rounded(time.Since(began).Seconds()), g.WordList()
		return r
	}
	turns := review.Game(ctx, e, &played.History, settings, chosen, func(turns []review.Turn) {
		if done := len(turns); options.Progress != nil && (done <= reportedTurns || done&(done-1) == 0) {
			soFar := report(turns)
			soFar.Partial = true
			options.Progress(soFar)
		}
	})
	result, texts := report(turns), map[int]string{}
	for _, turn := range result.Turns {
		if turn.Skipped != review.NotChosen {
			texts[turn.Turn] = turn.note()
		}
	}
	played.Annotate(noteSignature, texts)
	result.GCG = played.Bytes()
	return result, nil
}

// choice tells which turns are to be judged.
func (o ReviewOptions) choice(played *gcg.Game) (func(*game.Event) bool, error) {
	seat, turns := played.Seat(o.Player), len(played.History.Turns())
	if o.Player != "" && seat < 0 {
		return nil, fault.At(played.File, 0, "there is no player %s: choose %q or %q, or 1 or 2", textfile.Quote(o.Player), played.Players[0].Nick, played.Players[1].Nick)
	}
	for _, turn := range o.Turns {
		if turn < 1 || turn > turns {
			return nil, fault.At(played.File, 0, "there is no turn %d: the game has %s", turn, textfile.Plural(turns, "turn"))
		}
	}
	return func(e *game.Event) bool {
		return (o.Player == "" || e.Player == seat) && (len(o.Turns) == 0 || slices.Contains(o.Turns, e.Turn))
	}, nil
}

// doubts is what suggests that the game was played under other rules than it is reviewed by.
func (g *Game) doubts(file File, played *gcg.Game) []Note {
	rules, found := g.parts.Rules(), g.parts.Disagreements(Source{GCG: &file}.named())
	if _, overused := rules.Unseen(played.History.Now.Board); len(overused) > 0 {
		found = append(found, "the board has more of these than the tile set: "+rules.Alphabet.Spell(overused...))
	}
	var notes []Note
	for _, text := range found {
		notes = appendNotes(notes, true, file.Name+": "+text)
	}
	return appendNotes(notes, true, played.Warnings...)
}

func (g *Game) describeReview(played *gcg.Game, turns []review.Turn) Review {
	r := Review{File: played.File, Turns: []ReviewedTurn{}, Mistakes: []int{}, Partial: len(turns) < len(played.History.Turns()), Done: 1}
	if r.Partial {
		r.Done = rounded(float64(len(turns)) / float64(len(played.History.Turns())))
	}
	for seat, player := range played.Players {
		r.Players = append(r.Players, ReviewedPlayer{Name: cmp.Or(player.Name, player.Nick), Score: played.History.Now.Seats[seat].Score})
	}
	for _, turn := range turns {
		described := g.describeTurn(turn)
		r.Turns = append(r.Turns, described)
		r.Players[turn.Player].count(described.Judgement)
	}
	for _, turn := range review.Mistakes(turns) {
		r.Mistakes = append(r.Mistakes, turn.Turn)
	}
	return r
}

func (p *ReviewedPlayer) count(j *Judgement) {
	if j == nil {
		return
	}
	p.Judged++
	if j.WinLoss == 0 && j.SpreadLoss == 0 {
		p.Best++
	}
	p.WinLoss, p.SpreadLoss = rounded(p.WinLoss+j.WinLoss), rounded(p.SpreadLoss+j.SpreadLoss)
}

func (g *Game) describeTurn(t review.Turn) ReviewedTurn {
	p := Position{game: g, rules: g.parts.Rules()}.with(t.Before)
	turn := ReviewedTurn{
		Turn: t.Turn, Player: t.Player, Rack: spell(p.rules, t.Rack()), Played: describeEvent(p.rules, t.Event),
		Withdrawn: t.Withdrawn, Skipped: t.Skipped, FirstPlayerWin: rounded(t.Chance),
	}
	for _, word := range t.Phonies {
		turn.Phonies = append(turn.Phonies, p.rules.Alphabet.Spell(word.Tiles...))
	}
	if v := t.Verdict; v != nil {
		turn.Judgement = &Judgement{
			Win: rounded(v.Played.Chance), Spread: rounded(v.Played.Spread), Best: p.prospect(v.Best), IsBest: v.IsBest(),
			WinLoss: rounded(v.Loss().Chance), SpreadLoss: rounded(v.Loss().Spread), Endgame: v.Endgame, Proven: v.Proven,
			Error: rounded(v.LossError()), Mistake: v.IsMistake(), Inference: v.Inference, ByInference: v.ByInference,
		}
		for _, alternative := range v.Alternatives {
			alternative.Draws = nil // they may be thousands, and Best has them
			turn.Judgement.Alternatives = append(turn.Judgement.Alternatives, p.prospect(alternative))
		}
		if v.MissedBingo != nil {
			turn.Judgement.MissedBingo = new(p.describe(*v.MissedBingo))
		}
	}
	return turn
}
