package solve

import (
	"strconv"

	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/game"
)

// Rules is all that stays fixed during a game, apart from the word list.
type Rules struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
	// Bonus is the squares by row and column: "" for a plain one, else "2L", "3W" and so on.
	Bonus [][]string `json:"bonus"`
	// Start is the square, such as "H8", that the first move covers.
	Start    string `json:"start"`
	RackSize int    `json:"rack_size"`
	Bingo    int    `json:"bingo"`
	// Ending is how the game ends and when it allows an exchange, as [Config] takes it.
	Ending string `json:"ending"`
	// Letters is the tile set in alphabet order, blanks last.
	Letters []Letter `json:"letters"`
}

// A Letter is a kind of tile, such as "A", "CH" or the blank "?", with its points and how many there are.
type Letter struct {
	Tile  string `json:"tile"`
	Value int    `json:"value"`
	Count int    `json:"count"`
}

func describeRules(rules *game.Rules) Rules {
	var letters []Letter
	for i, name := range rules.Alphabet.Names() {
		letters = append(letters, Letter{name, rules.Values[i+1], rules.Counts[i+1]})
	}
	layout := rules.Layout
	return Rules{
		Rows:     layout.Rows,
		Columns:  layout.Cols,
		Bonus:    grid(layout, func(square game.Square) string { return bonusName(layout.At(square)) }),
		Start:    layout.Start.Position(game.Down),
		RackSize: rules.RackSize,
		Bingo:    rules.Bingo,
		Ending:   rules.Ending.String(),
		Letters:  append(letters, Letter{rules.Alphabet.Name(game.Blank), 0, rules.Counts[game.Blank]}),
	}
}

func bonusName(bonus game.Bonus) string {
	switch {
	case bonus.Word > 1:
		return strconv.Itoa(bonus.Word) + "W"
	case bonus.Letter > 1:
		return strconv.Itoa(bonus.Letter) + "L"
	}
	return ""
}

func grid(layout *game.Layout, name func(game.Square) string) [][]string {
	rows := make([][]string, layout.Rows)
	for row := range rows {
		for col := range layout.Cols {
			rows[row] = append(rows[row], name(game.Square{Row: row, Col: col}))
		}
	}
	return rows
}

// A Preset is a built-in game. Open it to see its [Rules].
type Preset struct {
	// Name goes into Config.Game.
	Name string `json:"name"`
	// CompatibleWith names the commercial game whose rules these match.
	CompatibleWith string `json:"compatible_with"`
	// Languages are those in which the game's own tile set is built in. In any other of the
	// standard game's languages, it is played with the standard tiles.
	Languages []string `json:"languages"`
}

// Presets lists the built-in games, the standard one first.
func Presets() []Preset {
	var presets []Preset
	for _, game := range preset.Games() {
		described := Preset{Name: game.Name, CompatibleWith: game.CompatibleWith}
		for _, language := range game.Languages() {
			described.Languages = append(described.Languages, language.Name)
		}
		presets = append(presets, described)
	}
	return presets
}
