package leave

import (
	"embed"
	"sync"
)

//go:generate go run ../../../../cmd/bestmove train --game crossplay --out trained/crossplay.leaves
//go:generate go run ../../../../cmd/bestmove train --game wordfeud --out trained/wordfeud.leaves
//go:generate go run ../../../../cmd/bestmove train --game wwf --out trained/wwf.leaves
//go:embed trained
var trainedFiles embed.FS

var trained = sync.OnceValues(func() (tables []*Table, err error) {
	entries, _ := trainedFiles.ReadDir("trained") // embedded files can always be read
	for _, entry := range entries {
		data, _ := trainedFiles.ReadFile("trained/" + entry.Name())
		table, err := Decode("the built-in "+entry.Name(), data)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
})

// trainedFor is nil unless a table was made for this very game, give or take the few words that a player amends.
// With other lists these games keep the estimate, by which stored matches were played and must go on.
func trainedFor(here Origin) (*Table, error) {
	tables, err := trained()
	for _, table := range tables {
		if made := table.origin; made.SameTiles(here) && made.Board == here.Board && 500*max(made.Words-here.Words, here.Words-made.Words) <= here.Words {
			return table, nil
		}
	}
	return nil, err
}
