// Package hunspell lists the words of a spelling dictionary: the stems of its .dic file, and
// the forms that the rules of its .aff file make of them. Compounds are endless, and are left out.
package hunspell

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A rule makes a form: "SFX S y ies [^aeiou]y" turns TRY/S into TRIES.
type rule struct {
	strip, add string
	condition  []class
	// flags are those of the form, which may take further affixes.
	flags []string
	// crosses means that it may join an affix at the other end.
	crosses bool
}

// A class is one place of a condition. A dot is the class of all but no letters.
type class struct {
	letters string
	negated bool
}

func (c class) holds(r rune) bool { return strings.ContainsRune(c.letters, r) != c.negated }

// Affixes are the rules of an .aff file.
type Affixes struct {
	prefixes, suffixes map[string][]rule // by flag
	flagKind           string
	aliases            []string
	// These flags say that a form is no word alone, is one only in compounds, is
	// none at all, and needs an affix with the same flag at the other end.
	incomplete, bound, forbidden, circumfix string
}

// Parse passes over whatever does not bear on which simple words there are.
func Parse(text string) *Affixes {
	a := &Affixes{prefixes: map[string][]rule{}, suffixes: map[string][]rule{}}
	settings := map[string]*string{
		"FLAG": &a.flagKind, "NEEDAFFIX": &a.incomplete, "PSEUDOROOT": &a.incomplete,
		"ONLYINCOMPOUND": &a.bound, "FORBIDDENWORD": &a.forbidden, "CIRCUMFIX": &a.circumfix,
	}
	tables := map[string]map[string][]rule{"PFX": a.prefixes, "SFX": a.suffixes}
	left, crosses := 0, false // of the rules under the last heading
	for line := range strings.Lines(norm.NFC.String(text)) {
		switch fields := strings.Fields(line); {
		case len(fields) < 2:
		case settings[fields[0]] != nil:
			*settings[fields[0]] = fields[1]
		case fields[0] == "AF": // the first is their count, so they number from 1
			a.aliases = append(a.aliases, fields[1])
		case tables[fields[0]] == nil || len(fields) < 4:
		case left <= 0:
			left, _ = strconv.Atoi(fields[3])
			crosses = fields[2] == "Y"
		default:
			left--
			if r := a.parseRule(fields[2:], crosses); isLetters(r.add) { // not 's or l'
				tables[fields[0]][fields[1]] = append(tables[fields[0]][fields[1]], r)
			}
		}
	}
	return a
}

// IsEmpty reports whether there is no rule.
func (a *Affixes) IsEmpty() bool { return len(a.prefixes)+len(a.suffixes) == 0 }

func isLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != '·' })
}

func (a *Affixes) parseRule(fields []string, crosses bool) rule {
	add, flags, _ := strings.Cut(fields[1], "/")
	r := rule{strip: strings.TrimPrefix(fields[0], "0"), add: strings.TrimPrefix(add, "0"), flags: a.parseFlags(flags), crosses: crosses}
	for rest := append(fields, "")[2]; rest != ""; {
		_, size := utf8.DecodeRuneInString(rest)
		c := class{letters: rest[:size]}
		switch rest = rest[size:]; c.letters {
		case ".":
			c = class{negated: true}
		case "[":
			c.letters, rest, _ = strings.Cut(rest, "]")
			c.letters, c.negated = strings.CutPrefix(c.letters, "^")
		}
		r.condition = append(r.condition, c)
	}
	return r
}

func (a *Affixes) parseFlags(text string) []string {
	if number, err := strconv.Atoi(text); err == nil && 0 < number && number < len(a.aliases) {
		text = a.aliases[number]
	}
	if a.flagKind == "num" && text != "" {
		return strings.Split(text, ",")
	}
	flags := strings.Split(text, "")
	if a.flagKind != "long" {
		return flags
	}
	var pairs []string
	for pair := range slices.Chunk(flags, 2) {
		pairs = append(pairs, strings.Join(pair, ""))
	}
	return pairs
}

func (r *rule) before(word string) (string, bool) {
	stem, fits := strings.CutPrefix(word, r.strip)
	for _, c := range r.condition {
		letter, size := utf8.DecodeRuneInString(word)
		if !fits || size == 0 || !c.holds(letter) {
			return "", false
		}
		word = word[size:]
	}
	return r.add + stem, fits
}

func (r *rule) after(word string) (string, bool) {
	stem, fits := strings.CutSuffix(word, r.strip)
	for _, c := range slices.Backward(r.condition) {
		letter, size := utf8.DecodeLastRuneInString(word)
		if !fits || size == 0 || !c.holds(letter) {
			return "", false
		}
		word = word[:len(word)-size]
	}
	return stem + r.add, fits
}
