package boardtext

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
)

// pattern compiles an expression when it is first used.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	inlineComment = pattern(`\s#(\s.*)?$`)
	unicodeEscape = pattern(`\\u[0-9a-fA-F]{4}`)
	groupedNumber = pattern(`^[+-]?[1-9]\d{0,2}([,' \x{A0}\x{202F}’]\d{3})+$|^[+-]?\d+(_\d+)+$`)
	pointedNumber = pattern(`^[+-]?[1-9]\d{0,2}\.\d{3}$`)
	zeroFraction  = pattern(`\.00?$`)
)

// A property is a line of the form key=value.
type property struct {
	key, value string
	line       int
}

// readProperties splits each line at its first = or :, or else at one of the
// looser separators. A line with none is a key without a value.
func readProperties(file textfile.File, looser string) ([]property, error) {
	lines, err := file.Lines()
	var properties []property
	for _, line := range lines {
		text := strings.TrimSpace(inlineComment().ReplaceAllString(line.Text, ""))
		if text == "" || isComment(text) || isSection(text) {
			continue
		}
		key, value := text, ""
		at := strings.IndexAny(text, "=:")
		if at < 0 || isDriveColon(text, at) {
			at = strings.IndexAny(text, looser)
		}
		if at >= 0 {
			key, value = text[:at], text[at+1:]
		}
		properties = append(properties, property{unquote(key), unquote(value), line.Number})
	}
	return properties, err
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

// unquote trims spaces and one pair of quotes, straight or curly.
func unquote(text string) string {
	text = strings.TrimSpace(text)
	for _, pair := range [...][2]string{{`"`, `"`}, {`'`, `'`}, {"“", "”"}, {"‘", "’"}} {
		if inner, ok := strings.CutPrefix(text, pair[0]); ok && strings.HasSuffix(inner, pair[1]) {
			return strings.TrimSpace(strings.TrimSuffix(inner, pair[1]))
		}
	}
	return text
}

// unescape reads the \u00D1 that Java's tools write for Ñ.
func unescape(text string) string {
	return unicodeEscape().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:], 16, 16) // the pattern allows only hex digits
		return string(rune(code))
	})
}

// PlainNumber rewrites a whole number as people type it (10,000, 10_000, 5.0) for
// strconv. It leaves any other text as it is.
func PlainNumber(text string) string {
	number, _, _ := strings.Cut(text, "#")
	number = zeroFraction().ReplaceAllString(strings.TrimSpace(number), "")
	if groupedNumber().MatchString(number) {
		number = strings.NewReplacer(",", "", "_", "", "'", "", "’", "", " ", "", "\u00A0", "", "\u202F", "").Replace(number)
	}
	if _, err := strconv.ParseInt(number, 10, 64); errors.Is(err, strconv.ErrSyntax) {
		return text
	}
	return strings.TrimPrefix(number, "+")
}

// ParseInt reads a whole number as people type it.
func ParseInt(text string) (int, error) {
	number, err := strconv.Atoi(PlainNumber(text))
	switch {
	case err == nil:
		return number, nil
	case errors.Is(err, strconv.ErrRange):
		return 0, fault.Input("%s is too large", textfile.Quote(text))
	case pointedNumber().MatchString(text):
		return 0, fault.Input("%s is ambiguous, as the point may mark thousands or a fraction; write digits only", textfile.Quote(text))
	}
	return 0, fault.Input("%s is not a whole number", textfile.Quote(text))
}
