package preset

import (
	"slices"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/wordlist"
)

// WordList is the list to play by if the user gives none: a built-in one, else
// a spelling dictionary on this computer. The error says where to get one.
func (p Preset) WordList() (wordlist.Source, error) {
	l, name := p.Language, p.Language.Name
	if name == wordlist.English && slices.Contains([]string{"wwf", "wwf-small", "crossplay"}, p.Game.Name) {
		name = wordlist.NorthAmerican
	}
	if list, found := wordlist.FindBuiltIn(name); found {
		return list.Source(), nil
	}
	if path := wordlist.FindInstalled(l.dictFile, l.locale); path != "" {
		return wordlist.FromPath(path), nil
	}
	hint := ""
	if l.DebianPackage != "" {
		hint = ", or install LibreOffice's dictionary or Debian's package " + l.DebianPackage
	}
	return wordlist.Source{}, fault.Input("there is no built-in %s word list, and none is installed; give one with --dictionary%s", l.Name, hint)
}
