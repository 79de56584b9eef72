package preset

import (
	"slices"
	"strings"
	"unicode"
)

// A Language has a standard tile set.
type Language struct {
	Name string
	// Code is the two letters of ISO 639-1, which Find takes as well as the name.
	Code string
	// DebianPackage installs a word list.
	DebianPackage string
	// CapitalisesNouns means that a capital in a word list does not mark a name.
	CapitalisesNouns bool

	locale, dictFile string // the names of its spelling dictionaries

	// Each of these is a list with spaces between.
	ownNames string // as its players call it
	lexicons string // its tournament word lists, less their year
	letters  string // in the order of wolges, MAGPIE and Macondo
}

// Languages lists the built-in languages; the first is the default.
func Languages() []Language {
	const latin = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"
	return []Language{
		{"english", "en", "wamerican", false, "en_US", "american-english", "", "CSW NWL TWL OWL OTCWL NSWL OSPD OSW SOWPODS ECWL CEL WOW ENABLE", latin},
		{"french", "fr", "wfrench", false, "fr_FR", "french", "français francais", "FRA ODS", latin},
		{"german", "de", "wngerman", true, "de_DE", "ngerman", "deutsch", "RD CGL", "A Ä B C D E F G H I J K L M N O Ö P Q R S T U Ü V W X Y Z"},
		{"dutch", "nl", "wdutch", false, "nl_NL", "dutch", "nederlands", "DSW SWL", latin},
		{"spanish", "es", "wspanish", false, "es_ES", "spanish", "español espanol", "FILE FISE", "A B C CH D E F G H I J L LL M N Ñ O P Q R RR S T U V X Y Z"},
		{"italian", "it", "witalian", false, "it_IT", "italian", "italiano", "ZINGA", "A B C D E F G H I L M N O P Q R S T U V Z"},
		{"polish", "pl", "wpolish", false, "pl_PL", "polish", "polski", "OSPS", "A Ą B C Ć D E Ę F G H I J K L Ł M N Ń O Ó P R S Ś T U W Y Z Ź Ż"},
		{"catalan", "ca", "wcatalan", false, "ca_ES", "catalan", "català catala", "DISC", "A B C Ç D E F G H I J L L·L M N NY O P QU R S T U V X Z"},
		{"portuguese", "pt", "wportuguese", false, "pt_PT", "portuguese", "português portugues", "", "A B C Ç D E F G H I J L M N O P Q R S T U V X Z"},
		{"swedish", "sv", "wswedish", false, "sv_SE", "swedish", "svenska", "SAOL", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Ü Z Å Ä Æ Ö"},
		{"norwegian", "nb", "wnorwegian", false, "nb_NO", "bokmaal", "norsk bokmål no", "NSF", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Ü Z Æ Ä Ø Ö Å"},
		{"danish", "da", "wdanish", false, "da_DK", "danish", "dansk", "", latin + " Æ Ø Å"},
		{"finnish", "fi", "", false, "fi_FI", "finnish", "suomi", "", "A B C D E F G H I J K L M N O P R S T U V Y Ä Ö"},
	}
}

func (l Language) names() []string {
	return append([]string{l.Name, l.Code}, strings.Fields(l.ownNames)...)
}

// LanguageOf tells the language of a word list by the letters that its name starts with: NSF25, GERMAN, Deutsch.
func LanguageOf(lexicon string) (Language, bool) {
	lexicon = strings.TrimSpace(lexicon)
	if end := strings.IndexFunc(lexicon, func(r rune) bool { return !unicode.IsLetter(r) }); end >= 0 {
		lexicon = lexicon[:end]
	}
	isIt := func(name string) bool { return strings.EqualFold(name, lexicon) }
	for _, l := range Languages() {
		if slices.ContainsFunc(strings.Fields(l.lexicons), isIt) || len(lexicon) > len(l.Code) && slices.ContainsFunc(l.names(), isIt) {
			return l, true
		}
	}
	return Language{}, false
}

// NumberedLetters is the alphabet in the order by which KWG and KLV files number it, from 1.
func (l Language) NumberedLetters() []string { return strings.Fields(l.letters) }
