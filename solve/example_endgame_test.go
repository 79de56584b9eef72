package solve_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"example.com/bestmove/solve"
)

func ExamplePosition_Endgame() {
	ctx := context.Background()
	game, err := solve.Open(ctx, solve.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	position, err := game.Position(solve.Source{CGP: "7AbATER2/8R6/4HEM1A6/3BUSY1ZOON3/3AGO2E6/3TET2N6/3C1E2E6/3HORRID5B/5I8R/1V3CODEX4O/1A3AVENUE2JO/PIQUE1AW2TUPIK/1NA2GLINT3F1/2I4L5F1/MoDALITY2IWIS1 EELORSS/DGN 380/420 0"})
	if err != nil {
		log.Panic(err)
	}

	result, err := position.Endgame(ctx, solve.EndgameOptions{Time: time.Minute})
	if err != nil {
		log.Panic(err)
	}
	best := result.Lines[0]
	fmt.Println(best.Actions[0], best.Spread, result.Proven)
	// Output: J1 AEROSOL 6 true
}
