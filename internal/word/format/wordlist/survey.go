package wordlist

import (
	"context"
	"errors"
	"io"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

// A survey is a quick first pass that keeps no words, so that a list past a limit
// is refused before it has cost time or memory.
type survey struct {
	json      bool
	entries   int
	between   uint8 // 1 between entries, 0 inside one
	sinceLast int   // bytes in the chunks since an entry last started
}

func takeSurvey(ctx context.Context, b blob) (*survey, error) {
	text, err := b.text()
	if err != nil {
		return nil, err
	}
	s, chunk := &survey{between: 1}, make([]byte, chunkSize)
	for first := true; err == nil; first = false {
		var n int
		if n, err = io.ReadFull(text, chunk); errors.Is(err, fault.ErrInput) {
			return nil, err
		}
		s.json = s.json || first && startsJSON(chunk[:n])
		s.count(chunk[:n])
		switch {
		case s.entries > MaxWords:
			return nil, fault.At(b.name, 0, "the list is over the limit of 10 million words")
		case s.sinceLast > textfile.MaxSize:
			return nil, fault.At(b.name, 0, "%d MB without a new line or word is over the limit; write one word to a line", textfile.MaxSize>>20)
		case ctx.Err() != nil:
			return nil, ctx.Err()
		}
	}
	return s, nil
}

// A role is what a byte does to the count of entries. Its fields are 0 or 1,
// so that counting takes no branch, which would be mispredicted on every word.
type role struct{ starts, ends, spaces, _ uint8 }

func rolesOf(json bool) *[256]role {
	var roles [256]role
	for b := range roles {
		switch {
		case json && b == ',' || !json && (b == '\n' || b == '\r'):
			roles[b].ends = 1
		case b <= ' ':
			roles[b].spaces = 1
		case b != '#':
			roles[b].starts = 1
		}
	}
	return &roles
}

func (s *survey) count(chunk []byte) {
	roles, entries, between := rolesOf(s.json), 0, s.between
	for _, b := range chunk {
		role := &roles[b]
		entries += int(between & role.starts)
		between = between&role.spaces | role.ends
	}
	if s.sinceLast += len(chunk); entries > 0 {
		s.sinceLast = 0
	}
	s.entries, s.between = s.entries+entries, between
}
