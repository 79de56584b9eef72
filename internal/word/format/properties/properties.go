// Package properties reads files of keys and values: the settings, and a tile set's scores and counts.
// Its readers return notes beside their results: what they had to assume, worded for the user.
package properties

import (
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/table"
	"example.com/bestmove/internal/base/textfile"
)

var (
	inlineComment = regexp.MustCompile(`\s#(\s.*)?$`)
	javaEscape    = regexp.MustCompile(`(\\u[0-9a-fA-F]{4})+|\\[\\:=#! ]`)
	groupedNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}([,' \x{A0}\x{202F}’]\d{3})+$|^[+-]?\d+(_\d+)+$`)
	pointedNumber = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}\.\d{3}$`)
	zeroFraction  = regexp.MustCompile(`\.00?$`)
)

// A property is a line of the form key=value.
type property struct {
	key, value string
	line       int
}

// parseProperty splits a line at its first = or :, or else at one of the looser separators.
// A line with none is a key without a value. It reports false for an empty line or a comment.
func parseProperty(line textfile.Line, looser string) (property, bool) {
	text := strings.TrimSpace(line.Text)
	if text == "" || isComment(text) || isSection(withoutComment(text)) {
		return property{}, false
	}
	at := strings.IndexAny(withoutComment(text), "=:")
	if at < 0 || isDriveColon(text, at) {
		at = strings.IndexAny(withoutComment(text), looser)
	}
	if at < 0 {
		return property{key: table.Unquote(withoutComment(text)), line: line.Number}, true
	}
	value, rest, quoted := table.CutQuoted(strings.TrimSpace(text[at+1:]))
	if !quoted || withoutComment(rest) != "" {
		value = withoutComment(text[at+1:])
	}
	return property{table.Unquote(text[:at]), strings.TrimSpace(value), line.Number}, true
}

func withoutComment(text string) string {
	return strings.TrimSpace(inlineComment.ReplaceAllString(text, ""))
}

func isComment(text string) bool {
	return strings.ContainsAny(text[:1], "#!;`") || strings.HasPrefix(text, "//")
}

func isSection(text string) bool {
	return strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]")
}

// isDriveColon spots the colon of `dictionary C:\words.txt`.
func isDriveColon(text string, at int) bool {
	return at > 2 && text[at-2] == ' ' && strings.HasPrefix(text[at:], `:\`)
}

// unescape reads what Java's tools write: \u00D1 for Ñ, and a backslash before a sign or another backslash.
func unescape(text string) string {
	return javaEscape.ReplaceAllStringFunc(text, func(escape string) string {
		var plain string
		if json.Unmarshal([]byte(`"`+escape+`"`), &plain) != nil { // JSON has the same \u, pairs and all
			return escape[1:]
		}
		return plain
	})
}

// plainNumber rewrites a whole number as people type it (10,000, 10_000, 5.0) for
// strconv. It leaves any other text as it is.
func plainNumber(text string) string {
	number, _, _ := strings.Cut(text, "#")
	number = zeroFraction.ReplaceAllString(strings.TrimSpace(number), "")
	if groupedNumber.MatchString(number) {
		number = strings.NewReplacer(",", "", "_", "", "'", "", "’", "", " ", "", "\u00A0", "", "\u202F", "").Replace(number)
	}
	if _, err := strconv.ParseInt(number, 10, 64); errors.Is(err, strconv.ErrSyntax) {
		return text
	}
	return strings.TrimPrefix(number, "+")
}

// ParseInt reads a whole number as people type it.
func ParseInt(text string) (int, error) {
	number, err := strconv.Atoi(plainNumber(text))
	switch {
	case err == nil:
		return number, nil
	case errors.Is(err, strconv.ErrRange):
		return 0, fault.Input("%s is too large", textfile.Quote(text))
	case pointedNumber.MatchString(text):
		return 0, fault.Input("%s is ambiguous, as the point may mark thousands or a fraction; write digits only", textfile.Quote(text))
	}
	return 0, fault.Input("%s is not a whole number", textfile.Quote(text))
}
