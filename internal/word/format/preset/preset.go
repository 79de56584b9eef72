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
	"example.com/bestmove/internal/word/format/properties"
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
	// ownTiles lists the languages in which its tiles are not the standard game's.
	ownTiles []string
}

// Games lists the built-in games; the first is the default.
func Games() []Game {
	english := []string{"english"}
	return []Game{
		{"standard", "Scrabble", 7, 50, nil},
		{"super", "Super Scrabble", 7, 50, english},
		{"wwf", "Words With Friends", 7, 35, english},
		{"wwf-small", "Words With Friends Fast Play", 7, 35, english},
		{"wordfeud", "Wordfeud", 7, 40, strings.Fields("english french german dutch spanish portuguese swedish norwegian danish finnish")},
		{"crossplay", "Crossplay", 7, 40, english},
	}
}

// Languages lists those in which the game's own tile set is built in.
func (g Game) Languages() []Language {
	return slices.DeleteFunc(Languages(), func(l Language) bool { return g.ownTiles != nil && !slices.Contains(g.ownTiles, l.Name) })
}

// tileSet names the folder of the game's tiles in a language.
func (g Game) tileSet(l Language) string {
	switch {
	case !slices.Contains(g.ownTiles, l.Name):
		return l.Name
	case len(g.ownTiles) == 1:
		return g.Name
	}
	return g.Name + "-" + l.Name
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
	l, languageErr := pick("language", languageName, Languages(), Language.names)
	if err := cmp.Or(gameErr, languageErr); err != nil {
		return Preset{}, err
	}
	set := g.tileSet(l)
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
	set, _, setErr := properties.ReadTileSet(p.Scores, p.Tiles)
	if err := cmp.Or(layoutErr, setErr); err != nil {
		return nil, err
	}
	return &game.Rules{TileSet: set, Layout: layout, RackSize: p.Game.RackSize, Bingo: p.Game.Bingo, Ending: p.Ending()}, nil
}
