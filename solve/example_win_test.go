package solve_test

import (
	"context"
	"fmt"
	"log"

	"example.com/bestmove/solve"
)

func ExamplePosition_Win() {
	ctx := context.Background()
	game, err := solve.Open(ctx, solve.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	position, err := game.Position(solve.Source{Rack: "IIUUUVW", Scores: &[2]int64{0, 0}})
	if err != nil {
		log.Panic(err)
	}

	result, err := position.Win(ctx, solve.WinOptions{Only: []string{"pass", "exchange IIUUUVW", "exchange W"}, Iterations: 200})
	if err != nil {
		log.Panic(err)
	}
	best := result.BestMove[0]
	fmt.Println(best, best.Win < 0.5)
	// Output: exchange IIUUUVW true
}

func ExampleGame_Review() {
	ctx := context.Background()
	game, err := solve.Open(ctx, solve.Config{Words: &solve.File{Name: "words.txt", Data: []byte("retains\nstair\n")}})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()

	record := solve.File{Name: "game.gcg", Data: []byte(">Ann: AEINRST 8D STAIR +12 12\n>Bob: - +0 0\n")}
	review, err := game.Review(ctx, record, solve.ReviewOptions{Iterations: 200})
	if err != nil {
		log.Panic(err)
	}
	for _, turn := range review.Turns {
		if turn.Judgement == nil {
			fmt.Println(turn.Played, "is not judged:", turn.Skipped)
		} else {
			fmt.Println(turn.Played, "could have been", turn.Judgement.Best.Word)
		}
	}
	// Output:
	// 8D STAIR could have been RETAINS
	// pass is not judged: the rack is not recorded
}
