package train

import (
	"encoding/binary"
	"math"

	"example.com/bestmove/internal/base/envelope"
	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/word/eval/leave"
)

// The body of a training file is the terms of the round's policy, then for each group seen
// the distance from the last one, its count and its gain. The version stands for the method
// too: games played under other constants must not be added to these.
var format = envelope.Format{Kind: "training", Version: 1}

type header struct {
	plan
	Round int       `json:"round"`
	Done  shard.Set `json:"done"`
}

// Encode is the training as a file, from which it can be resumed or merged.
func (t *Training) Encode() []byte {
	body, last := leave.AppendTerms(nil, t.policy.Terms()), -1
	for group, seen := range t.census.tallies {
		if seen.count > 0 {
			body = binary.AppendVarint(body, int64(group-last))
			body = binary.AppendVarint(binary.AppendVarint(body, seen.count), seen.gain)
			last = group
		}
	}
	return format.Seal(header{t.plan, t.round, t.done}, body)
}

// Decode reads a training file, and calls it name in errors.
func Decode(name string, data []byte) (*Training, error) {
	var h header
	body, err := format.Open(name, data, &h)
	if err != nil {
		return nil, err
	}
	if !h.Origin.Valid() || h.Games < 1 || h.Games > MaxGames || h.Round < 0 || h.Round > warmUps {
		return nil, format.Damaged(name)
	}
	terms := leave.ReadTerms(body, leave.NewNumbering(len(h.Origin.Letters)))
	if !body.Sound() {
		return nil, format.Damaged(name)
	}
	t := &Training{plan: h.plan}
	t.begin(h.Round, leave.NewTable(h.Origin, terms))
	t.done = h.Done
	const mostCount = 1 << 40
	for group := int64(-1); body.Left() > 0; {
		if group += body.Next(1, int64(len(t.census.tallies))-1-group); body.Sound() {
			t.census.tallies[group] = tally{body.Next(1, mostCount), body.Next(math.MinInt64/2, math.MaxInt64/2)}
		}
	}
	if !body.Sound() || !t.done.Within(t.span(shard.Shard{})) {
		return nil, format.Damaged(name)
	}
	return t, nil
}
