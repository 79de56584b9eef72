package solve_test

import (
	"context"
	"fmt"
	"log"

	"example.com/bestmove/solve"
)

// A bot that plays itself, by score plus leave, and writes the game down.
func ExampleTable() {
	game, err := solve.Open(context.Background(), solve.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	table, err := game.Deal(1, "North", "South")
	if err != nil {
		log.Panic(err)
	}
	for !table.Over() {
		moves, err := table.Position().Moves(solve.Filter{ByEquity: true, Limit: 1})
		if err != nil {
			log.Panic(err)
		}
		action := "pass"
		if len(moves) > 0 {
			action = moves[0].String()
		}
		if err := table.Play(action); err != nil {
			log.Panic(err)
		}
	}
	record := table.Record() // record.GCG is the file
	fmt.Println(record.Players, len(record.Turns) > 10, min(record.Scores[0], record.Scores[1]) > 200)
	// Output: [North South] true true
}
