package solve_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"example.com/bestmove/solve"
)

func Example() {
	ctx := context.Background()
	game, err := solve.Open(ctx, solve.Config{
		Game:  "wordfeud",
		Words: &solve.File{Name: "words.txt", Data: []byte("jab\njabs\nretains\nstair\n")}, // or nil, for the built-in list
	})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()

	position, err := game.Position(solve.Source{CGP: "15/15/15/15/15/15/15/6JAB6/15/15/15/15/15/15/15 AEINRST/ 0/15 0"})
	if err != nil {
		log.Panic(err)
	}
	result, err := position.Best(ctx, solve.Options{Solutions: 1})
	if err != nil {
		log.Panic(err)
	}
	best := result.BestMove[0]
	fmt.Println(best.Position, best.Word, best.Score)
	// Output: J2 RETAINS 67
}

func ExamplePosition_Explain() {
	game, err := solve.Open(context.Background(), solve.Config{
		Bonus: &solve.File{Name: "bonus.csv", Data: []byte(",,,\n,,,\n,,,3W\n")},
		Words: &solve.File{Name: "words.txt", Data: []byte("cat\ncats\nsea\n")},
	})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	position, err := game.Position(solve.Source{
		Board: &solve.File{Name: "board.txt", Data: []byte("CAT.\n....\n....\n")},
		Rack:  "ES?",
	})
	if err != nil {
		log.Panic(err)
	}

	breakdown, _ := position.Explain("D1 SEa")
	fmt.Println(breakdown.Score, breakdown.Words)

	_, err = position.Explain("1A CATE")
	fmt.Println(errors.Is(err, solve.ErrInput), err)
	// Output:
	// 12 [{D1 SEa 6} {1A CATS 6}]
	// true "1A CATE" is not a legal move: CATE is not in the word list
}
