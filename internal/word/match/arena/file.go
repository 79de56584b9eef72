package arena

import (
	"encoding/json"

	"example.com/bestmove/internal/base/shard"
	"example.com/bestmove/internal/base/textfile"
)

const (
	formatName    = "bestmove match"
	formatVersion = 1
)

type label struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// A match file is this, as JSON.
type matchFile struct {
	label
	plan
	Done  shard.Set `json:"done"`
	Tally tally     `json:"tally"`
}

// Encode is the match as a file, from which it can be resumed or merged.
func (m *Match) Encode() []byte {
	data, _ := json.MarshalIndent(matchFile{label{formatName, formatVersion}, m.plan, m.done, m.tally}, "", "  ") // numbers and strings cannot fail
	return append(data, '\n')
}

// Decode reads a match file, and calls it name in errors.
func Decode(name string, data []byte) (*Match, error) {
	file := textfile.File{Name: name, Data: data}
	text, err := file.Text() // an editor may have saved it in its own way
	var f matchFile
	if err != nil || json.Unmarshal([]byte(text), &f.label) != nil || f.Format != formatName {
		return nil, file.Errorf(0, "this is not a match file of bestmove, as written by `arena --out`")
	}
	if f.Version > formatVersion {
		return nil, file.Errorf(0, "this match file has version %d, and this bestmove reads up to %d: install a newer one", f.Version, formatVersion)
	}
	if json.Unmarshal([]byte(text), &f) != nil || !f.addsUp() {
		return nil, file.Errorf(0, "this match file is damaged: its figures do not add up")
	}
	return &Match{f.plan, f.Done, f.Tally}, nil
}

// Includes reports whether all the games of the other file are among this one's.
func (m *Match) Includes(other *Match) bool {
	return m.plan.match(other.plan) == nil && m.done.Includes(other.done)
}

func (f *matchFile) addsUp() bool {
	t := &f.Tally
	return f.Deals >= 1 && f.Deals <= MaxGames/2 && f.Done.Within(shard.Span{To: f.Deals}) && t.games() == 2*int64(f.Done.Len()) &&
		min(t.Wins, t.Draws, t.Losses, t.HalfWinSquares) >= 0 && t.SpreadSquares >= 0 && max(t.Wins, t.Draws, t.Losses) <= MaxGames
}
