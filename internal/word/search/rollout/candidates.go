package rollout

import (
	"cmp"
	"slices"

	"example.com/bestmove/internal/word/eval/leave"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/internal/word/movegen"
)

// MayExchange reports whether the bag holds the full rack's worth of tiles that an exchange needs.
func (j *Judge) MayExchange(p Position) bool { return j.Bag(p) >= j.Rules.RackSize }

// Turn is a play or an exchange of tiles that the rack holds, or with neither a pass.
func (j *Judge) Turn(p Position, move game.Move, exchanged game.Rack) leave.Turn {
	return turnOf(j.holder(p), move, exchanged)
}

// Candidates lists the legal plays, every different exchange and the pass, highest equity first.
func (j *Judge) Candidates(p Position) ([]leave.Turn, error) {
	moves, err := movegen.All(j.Rules, j.Lexicon, p.Board, p.Rack)
	if err != nil {
		return nil, err
	}
	player := j.holder(p)
	turns := make([]leave.Turn, 0, len(moves)+1<<p.Rack.Len())
	for _, move := range moves {
		turns = append(turns, turnOf(player, move, game.Rack{}))
	}
	if j.MayExchange(p) {
		for _, tiles := range parts(p.Rack)[1:] {
			turns = append(turns, turnOf(player, game.Move{}, tiles))
		}
	}
	turns = append(turns, turnOf(player, game.Move{}, game.Rack{}))
	slices.SortStableFunc(turns, func(a, b leave.Turn) int { return cmp.Compare(b.Equity, a.Equity) })
	return turns, nil
}

// Shortlist cuts a list of Candidates that has more than limit down to those of highest equity, and the pass.
// It takes only so many with one leave, or the ways to place a blank would crowd out all else.
// An endgame keeps them all, as its search is not slowed by bad moves.
func (j *Judge) Shortlist(p Position, candidates []leave.Turn, limit, perLeave int) (kept []leave.Turn) {
	if len(candidates) <= limit || j.Bag(p) == 0 {
		return candidates
	}
	taken := map[game.Rack]int{}
	for _, turn := range candidates {
		if turn.Leave == p.Rack || len(kept) < limit && taken[turn.Leave] < perLeave {
			taken[turn.Leave]++
			kept = append(kept, turn)
		}
	}
	return kept
}

func (j *Judge) holder(p Position) *leave.Player {
	player, opponent := j.newStatic(), game.Rack{}
	if j.Bag(p) == 0 {
		opponent.Add(p.Unseen...)
	}
	player.Hold(p.Rack, j.Bag(p), opponent)
	return player
}

func turnOf(player *leave.Player, move game.Move, exchanged game.Rack) leave.Turn {
	kept := player.Hand().Rack()
	kept, _ = kept.Without(move.Tiles())
	kept, _ = kept.Without(exchanged.Tiles())
	return leave.Turn{Move: move, Exchanged: exchanged, Leave: kept, Equity: move.Score*leave.Point + int64(player.Worth(kept))}
}

// parts lists the different parts of a rack, the empty one first.
func parts(rack game.Rack) []game.Rack {
	all, grown := []game.Rack{{}}, 0
	for place, tile := range rack.Tiles() {
		from := 0
		if place > 0 && rack.Tiles()[place-1] == tile {
			from = grown // only parts that hold all the earlier copies gain another
		}
		grown = len(all)
		for _, part := range all[from:grown] {
			part.Add(tile)
			all = append(all, part)
		}
	}
	return all
}
