// Package preset holds the built-in games and languages. Their layouts and tile
// sets are embedded in the formats that users write.
package preset

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/boardtext"
	"example.com/bestmove/internal/word/game"
)

//go:embed data
var data embed.FS

// A Game is a layout, with the rules and tile sets that go with it.
type Game struct {
	Name string
	// CompatibleWith names the commercial game whose rules these match.
	CompatibleWith  string
	RackSize, Bingo int
	// ownTiles names, by language, the sets that differ from the standard game's.
	ownTiles map[string]string
}

// Games lists the built-in games; the first is the default.
func Games() []Game {
	return []Game{
		{"standard", "Scrabble", 7, 50, nil},
		{"super", "Super Scrabble", 7, 50, map[string]string{"english": "super"}},
		{"wwf", "Words With Friends", 7, 35, map[string]string{"english": "wwf"}},
		{"wordfeud", "Wordfeud", 7, 40, map[string]string{"english": "wordfeud-english", "dutch": "wordfeud-dutch"}},
	}
}

// Languages lists those in which the game's own tile set is built in.
func (g Game) Languages() []Language {
	return slices.DeleteFunc(Languages(), func(l Language) bool { return g.ownTiles != nil && g.ownTiles[l.Name] == "" })
}

// A Language has a standard tile set.
type Language struct {
	Name string
	// Code is the two letters of ISO 639-1, which Find takes as well as the name.
	Code string
	// DebianPackage installs a word list at DebianPath.
	DebianPackage, DebianPath string
	// CapitalisesNouns means that a capital in a word list does not mark a name.
	CapitalisesNouns bool
}

// Languages lists the built-in languages; the first is the default.
func Languages() []Language {
	const dict = "/usr/share/dict/"
	return []Language{
		{"english", "en", "wamerican", dict + "american-english", false},
		{"french", "fr", "wfrench", dict + "french", false},
		{"german", "de", "wngerman", dict + "ngerman", true},
		{"dutch", "nl", "wdutch", dict + "dutch", false},
		{"spanish", "es", "wspanish", dict + "spanish", false},
		{"italian", "it", "witalian", dict + "italian", false},
		{"polish", "pl", "wpolish", dict + "polish", false},
		{"catalan", "ca", "wcatalan", dict + "catalan", false},
	}
}

// NeedWordList is nil for English, whose list is built in. For the others it says where to get one.
func (l Language) NeedWordList() error {
	if l.Name == Languages()[0].Name {
		return nil
	}
	return fault.Input("there is no built-in %s word list; give one with --dictionary (Debian's package %s installs one as %s)",
		l.Name, l.DebianPackage, l.DebianPath)
}

// A Preset is a game in a language.
type Preset struct {
	Game                 Game
	Language             Language
	Bonus, Scores, Tiles textfile.File
	// Note, if not empty, says that the standard game's tiles stand in for the game's own.
	Note string
}

// Find looks up a game and a language, in either case. An empty name means the default.
func Find(gameName, languageName string) (Preset, error) {
	g, gameErr := pick("game", gameName, Games(), func(g Game) []string { return []string{g.Name, g.CompatibleWith} })
	l, languageErr := pick("language", languageName, Languages(), func(l Language) []string { return []string{l.Name, l.Code} })
	if err := cmp.Or(gameErr, languageErr); err != nil {
		return Preset{}, err
	}
	set := cmp.Or(g.ownTiles[l.Name], l.Name)
	preset := Preset{
		Game: g, Language: l,
		Bonus:  file("layouts/"+g.Name+".csv", g.Name+" bonus squares"),
		Scores: file("tiles/"+set+"/scores.properties", set+" scores"),
		Tiles:  file("tiles/"+set+"/tiles.properties", set+" tiles"),
	}
	if !slices.Contains(g.Languages(), l) {
		preset.Note = "no " + l.Name + " tile set is built in for " + g.Name + ", so the standard one is used; --scores and --tiles give another"
	}
	return preset, nil
}

// pick finds a choice by any of its names, of which the first is the one shown.
func pick[T any](kind, name string, choices []T, names func(T) []string) (T, error) {
	var known []string
	for _, choice := range choices {
		if name == "" || slices.ContainsFunc(names(choice), func(n string) bool { return strings.EqualFold(n, strings.TrimSpace(name)) }) {
			return choice, nil
		}
		known = append(known, names(choice)[0])
	}
	var none T
	return none, fault.Input("unknown %s %s; choose from %s", kind, textfile.Quote(name), strings.Join(known, ", "))
}

func file(path, description string) textfile.File {
	content, err := data.ReadFile("data/" + path)
	if err != nil {
		panic(err) // a table above names a file that is not embedded
	}
	return textfile.File{Name: "the built-in " + description, Data: content}
}

// Rules reads the preset's files.
func (p Preset) Rules() (*game.Rules, error) {
	layout, _, layoutErr := boardtext.ReadLayout(p.Bonus)
	set, _, setErr := boardtext.ReadTileSet(p.Scores, p.Tiles)
	if err := cmp.Or(layoutErr, setErr); err != nil {
		return nil, err
	}
	return &game.Rules{TileSet: set, Layout: layout, RackSize: p.Game.RackSize, Bingo: p.Game.Bingo}, nil
}
