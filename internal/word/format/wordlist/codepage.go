package wordlist

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"example.com/bestmove/internal/word/game"
)

// findCodePage is nil for a list in Unicode. Otherwise it is the code page in
// which most bytes are letters of the alphabet: read as Latin-1, a Polish ę would
// pass for ê, and so for a plain E.
func findCodePage(b blob, alphabet game.Alphabet) (*charmap.Charmap, error) {
	text, err := b.text()
	if err != nil {
		return nil, err
	}
	counts := countLegacyBytes(text)
	if counts == [256]int{} {
		return nil, nil
	}
	letters := strings.Join(alphabet.Names(), "")
	letters += strings.ToLower(letters)
	best, most := charmap.Windows1252, 0
	for _, page := range []*charmap.Charmap{
		charmap.Windows1252, charmap.ISO8859_2, charmap.Windows1250, charmap.Windows1254,
		charmap.Windows1257, charmap.Windows1251, charmap.Windows1253,
	} {
		hits := 0
		for b, count := range counts {
			if strings.ContainsRune(letters, page.DecodeByte(byte(b))) {
				hits += count
			}
		}
		if hits > most {
			best, most = page, hits
		}
	}
	return best, nil
}

// countLegacyBytes counts each byte in the chunks that are not UTF-8. An error just
// ends the count, as reading the words will meet it again.
func countLegacyBytes(text io.Reader) (counts [256]int) {
	isCut := func(r rune) bool { return r == utf8.RuneError }
	buffer := make([]byte, chunkSize)
	for first, last := true, false; !last; first = false {
		n, err := io.ReadFull(text, buffer)
		chunk := buffer[:n]
		if last = err != nil; !last {
			chunk = bytes.TrimRightFunc(chunk, isCut) // a character may straddle two chunks
		}
		if !first {
			chunk = bytes.TrimLeftFunc(chunk, isCut)
		}
		if !utf8.Valid(chunk) {
			for _, b := range chunk {
				counts[b]++
			}
		}
	}
	return counts
}
