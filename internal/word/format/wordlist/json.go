package wordlist

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/transform"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

// startsJSON looks past any comments and code fence at the head of a list.
func startsJSON(head []byte) bool {
	head, _, _ = transform.Bytes(&jsonTidier{}, head)
	if len(head) < 2 || head[0] != '[' && head[0] != '{' {
		return false
	}
	return strings.IndexByte(`"[]{}`, bytes.TrimLeft(head[1:], " ")[0]) >= 0
}

// A jsonTidier drops what people add to JSON by hand: comments, a code fence, and a comma after the last item.
type jsonTidier struct {
	inString, escaped, inComment bool
	held                         byte // a comma or a space, which is written only once more text follows
	started                      bool
}

func (t *jsonTidier) Reset() { *t = jsonTidier{} }

func (t *jsonTidier) Transform(dst, src []byte, _ bool) (written, read int, err error) {
	out := dst[:0]
	for i, b := range src {
		if len(out)+2 > len(dst) {
			return len(out), i, transform.ErrShortDst
		}
		out = t.appendTidy(out, b)
	}
	return len(out), len(src), nil
}

func (t *jsonTidier) appendTidy(out []byte, b byte) []byte {
	switch {
	case t.inString:
		t.inString, t.escaped = t.escaped || b != '"', !t.escaped && b == '\\'
		return append(out, b)
	case t.inComment:
		t.inComment = b != '\n' && b != '\r'
	case b == '#' || b == '/' || b == '`':
		t.inComment = true
	case b <= ' ':
		if t.started && t.held == 0 {
			t.held = ' '
		}
	case b == ',' && t.held != ',':
		t.held = b
	default:
		if t.held != 0 && b != ']' && b != '}' {
			out = append(out, t.held)
		}
		t.inString, t.held, t.started = b == '"', 0, true
		return append(out, b)
	}
	return out
}

// readJSON takes an array of words, or an object whose keys are the words.
func (r *reader) readJSON(ctx context.Context, text io.Reader) error {
	decoder := json.NewDecoder(transform.NewReader(text, &jsonTidier{}))
	opening, err := decoder.Token()
	last := ""
	for count := 1; err == nil && decoder.More(); count++ {
		if count%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		var word string
		if word, err = nextJSONWord(decoder, opening == json.Delim('{')); err == nil {
			r.add(0, []byte(word), []byte(word), shapeOf(casingOf([]byte(word)), noTail, false))
			last = word
		}
	}
	if err == nil {
		_, err = decoder.Token()
	}
	if err == nil && decoder.More() {
		err = errors.New("more text follows its end")
	}
	if err != nil && last != "" {
		return fault.At(r.name, 0, "after %s, this is not a JSON array of words: %w", textfile.Quote(last), err)
	}
	if err != nil {
		return fault.At(r.name, 0, "this is not a JSON array of words: %w", err)
	}
	return nil
}

func nextJSONWord(decoder *json.Decoder, keyed bool) (string, error) {
	token, err := decoder.Token()
	word, isString := token.(string)
	if err == nil && !isString {
		return "", errors.New("an item is not a string")
	}
	if err == nil && keyed {
		token, err = decoder.Token()
		if _, nested := token.(json.Delim); nested {
			return "", fmt.Errorf("%s holds further items", textfile.Quote(word))
		}
	}
	return word, err
}
