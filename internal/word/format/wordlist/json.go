package wordlist

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

const jsonComment = "[#/`].*" // or a code fence

var (
	jsonStart = regexp.MustCompile(`\A(\s|` + jsonComment + `\n)*[\[{](\s|` + jsonComment + `\n)*["\[\]{}]`)
	// handwriting is what people add to JSON: comments, and a comma after the last item. Strings match so as to be kept.
	handwriting = regexp.MustCompile(`("(?:[^"\\]|\\.)*")|,(?:\s|` + jsonComment + `\n)*([\]}])|` + jsonComment)
)

// readJSON takes an array of words, or an object whose keys are the words.
func (r *reader) readJSON(ctx context.Context, text string) error {
	if strings.Count(text, ",") > MaxWords {
		return tooManyWords(r.name)
	}
	if !json.Valid([]byte(text)) {
		text = handwriting.ReplaceAllString(text, "$1$2")
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	opening, err := decoder.Token()
	last := ""
	for count := 1; err == nil && decoder.More(); count++ {
		if count%checkEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		var e entry
		if e, err = nextJSONEntry(decoder, opening == json.Delim('{')); err == nil {
			r.add(e)
			last = e.word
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

func nextJSONEntry(decoder *json.Decoder, keyed bool) (entry, error) {
	token, err := decoder.Token()
	word, isString := token.(string)
	if err == nil && !isString {
		return entry{}, errors.New("an item is not a string")
	}
	e := plainEntry(0, word, word)
	if err == nil && keyed {
		token, err = decoder.Token()
		if _, nested := token.(json.Delim); nested {
			return entry{}, fmt.Errorf("%s holds further items", textfile.Quote(word))
		}
		e.definition, _ = token.(string)
	}
	return e, err
}
