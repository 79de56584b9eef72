package hunspell

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// remarks follow an entry: "walk/DGS po:verb".
var remarks = regexp.MustCompile(`(\t| +\w\w:| +#).*`)

type entry struct {
	line  int
	stem  string
	flags []string
}

func (a *Affixes) entries(dic string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		number := 0
		for line := range strings.Lines(dic) {
			number++
			if strings.ContainsAny(line, " \t") {
				line = remarks.ReplaceAllString(line, "")
			}
			stem, flags, _ := strings.Cut(strings.TrimSpace(line), "/")
			if stem != "" && isLetters(stem) && !yield(entry{number, stem, a.parseFlags(flags)}) {
				return
			}
		}
	}
}

// Words yields each word that tiles might spell, perhaps more than once, with the line of its stem.
func (a *Affixes) Words(dic string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		dic := norm.NFC.String(dic)
		forbidden := map[string]bool{}
		for e := range a.entries(dic) {
			if slices.Contains(e.flags, a.forbidden) {
				forbidden[e.stem] = true
			}
		}
		for e := range a.entries(dic) {
			if slices.Contains(e.flags, a.forbidden) || slices.Contains(e.flags, a.bound) {
				continue
			}
			for word := range a.forms(e) {
				if !forbidden[word] && !yield(e.line, word) {
					return
				}
			}
		}
	}
}

// A form is a stem with up to two suffixes. The flags are the last one's.
type form struct {
	word              string
	flags             []string
	crosses, suffixed bool
}

func (a *Affixes) forms(e entry) iter.Seq[string] {
	return func(yield func(string) bool) {
		stem := form{word: e.stem, flags: e.flags, crosses: true}
		for f := range a.withSuffixes(stem, e.flags) {
			if !slices.Contains(f.flags, a.incomplete) && !slices.Contains(f.flags, a.circumfix) && !yield(f.word) {
				return
			}
			flags := e.flags
			if f.suffixed {
				flags = slices.Concat(flags, f.flags)
			}
			for prefix := range a.rules(a.prefixes, flags) {
				if word, fits := a.join(prefix, f); fits && !yield(word) {
					return
				}
			}
		}
		for prefix := range a.rules(a.prefixes, e.flags) { // it may bring suffixes of its own
			for f := range a.withSuffixes(stem, prefix.flags) {
				if word, fits := a.join(prefix, f); f.suffixed && fits && !yield(word) {
					return
				}
			}
		}
	}
}

// withSuffixes yields the stem itself too.
func (a *Affixes) withSuffixes(stem form, flags []string) iter.Seq[form] {
	return func(yield func(form) bool) {
		if !yield(stem) {
			return
		}
		for suffix := range a.rules(a.suffixes, flags) {
			word, fits := suffix.after(stem.word)
			if !fits {
				continue
			}
			next := suffix.flags
			if stem.suffixed {
				next = nil
			}
			for f := range a.withSuffixes(form{word, suffix.flags, stem.crosses && suffix.crosses, true}, next) {
				if !yield(f) {
					return
				}
			}
		}
	}
}

// rules yields those of the flags that are not just for compounds.
func (a *Affixes) rules(table map[string][]rule, flags []string) iter.Seq[*rule] {
	return func(yield func(*rule) bool) {
		for _, flag := range flags {
			rules := table[flag]
			for i := range rules {
				if !slices.Contains(rules[i].flags, a.bound) && !yield(&rules[i]) {
					return
				}
			}
		}
	}
}

func (a *Affixes) join(prefix *rule, f form) (string, bool) {
	needsMore := slices.Contains(prefix.flags, a.incomplete) && (!f.suffixed || slices.Contains(f.flags, a.incomplete))
	if needsMore || f.suffixed && (!prefix.crosses || !f.crosses) ||
		slices.Contains(prefix.flags, a.circumfix) != (f.suffixed && slices.Contains(f.flags, a.circumfix)) {
		return "", false
	}
	return prefix.before(f.word)
}
