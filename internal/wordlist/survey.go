package wordlist

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"example.com/bestmove/internal/fault"
	"example.com/bestmove/internal/game"
	"example.com/bestmove/internal/textfile"
)

// A survey is a quick first pass that keeps no words, so that a list past a limit
// is refused before it has cost time or memory.
type survey struct {
	json      bool
	legacy    bool // not UTF-8
	entries   int
	inEntry   bool
	sinceLast int      // bytes in the chunks since an entry last started
	high      [256]int // how often each byte past ASCII occurs
}

func takeSurvey(ctx context.Context, b blob) (*survey, error) {
	text, err := b.text()
	if err != nil {
		return nil, err
	}
	s, chunk := &survey{}, make([]byte, chunkSize)
	for first := true; err == nil; first = false {
		var n int
		if n, err = io.ReadFull(text, chunk); errors.Is(err, fault.ErrInput) {
			return nil, err
		}
		s.json = s.json || first && startsJSON(chunk[:n])
		s.legacy = s.legacy || !isUTF8(chunk[:n], first)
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

func startsJSON(head []byte) bool {
	head = bytes.TrimSpace(head)
	if len(head) == 0 || head[0] != '[' && head[0] != '{' {
		return false
	}
	next := bytes.TrimSpace(head[1:])
	return len(next) > 0 && strings.IndexByte(`"[]{}`, next[0]) >= 0
}

func (s *survey) count(chunk []byte) {
	separator := byte('\n')
	if s.json {
		separator = ','
	}
	entries, inEntry := s.entries, s.inEntry
	for _, b := range chunk {
		if b >= utf8.RuneSelf {
			s.high[b]++
		}
		if b == separator || b == '\r' && !s.json {
			inEntry = false
		} else if !inEntry && b > ' ' {
			inEntry = true
			if b != '#' {
				entries++
			}
		}
	}
	if s.sinceLast += len(chunk); entries > s.entries {
		s.sinceLast = 0
	}
	s.entries, s.inEntry = entries, inEntry
}

// isUTF8 allows for characters cut in two at the ends of a chunk.
func isUTF8(chunk []byte, first bool) bool {
	isCut := func(r rune) bool { return r == utf8.RuneError }
	if len(chunk) == chunkSize {
		chunk = bytes.TrimRightFunc(chunk, isCut)
	}
	if !first {
		chunk = bytes.TrimLeftFunc(chunk, isCut)
	}
	return utf8.Valid(chunk)
}

// codePage is the one in which most bytes are letters of the alphabet. Read as
// Latin-1, a Polish ę would pass for ê, and so for a plain E.
func (s *survey) codePage(alphabet game.Alphabet) *charmap.Charmap {
	letters := strings.Join(alphabet.Names(), "")
	letters += strings.ToLower(letters)
	best, most := charmap.Windows1252, 0
	for _, page := range []*charmap.Charmap{
		charmap.Windows1252, charmap.ISO8859_2, charmap.Windows1250, charmap.Windows1254,
		charmap.Windows1257, charmap.Windows1251, charmap.Windows1253,
	} {
		hits := 0
		for b, count := range s.high {
			if count > 0 && strings.ContainsRune(letters, page.DecodeByte(byte(b))) {
				hits += count
			}
		}
		if hits > most && s.legacy {
			best, most = page, hits
		}
	}
	return best
}
