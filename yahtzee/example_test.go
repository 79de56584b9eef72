package yahtzee_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"strconv"

	"example.com/bestmove/yahtzee"
)

func ExampleBestScore() {
	fmt.Println(yahtzee.BestScore("354621111111111"))
	// Output: 50 <nil>
}

func ExampleForesee() {
	plan, err := yahtzee.Foresee("666126163452345")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d in %s by %+v\n", plan.Score, plan.Box, plan.Rerolls)
	// Output: 50 in yahtzee by [{Keep:666 Fall:61 Hand:16666} {Keep:6666 Fall:6 Hand:66666}]
}

func ExampleSolver_Advise() {
	solver, err := yahtzee.Load(context.Background(), yahtzee.Forced)
	if err != nil {
		log.Fatal(err)
	}
	card := yahtzee.Card{Open: yahtzee.Forced.Boxes()}
	advice, err := solver.Advise(yahtzee.Turn{Card: card, Dice: "11334", Rerolls: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Options[0])
	// Output: keep 33
}

func ExampleSolver_Chase() {
	solver, err := yahtzee.Load(context.Background(), yahtzee.Forced)
	if err != nil {
		log.Fatal(err)
	}
	// Only 30 in chance will do, so the fives must go.
	turn := yahtzee.Turn{Card: yahtzee.Card{Open: []yahtzee.Box{yahtzee.Chance}, Upper: 50}, Dice: "55666", Rerolls: 1}
	advice, err := solver.Chase(context.Background(), turn, yahtzee.Goal{Total: 180, Target: 210})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: one chance in %.0f\n", advice.Options[0], 1/advice.Options[0].Chance)
	// Output: keep 666: one chance in 36
}

func ExampleSolver_Chase_rivals() {
	solver, err := yahtzee.Load(context.Background(), yahtzee.Forced)
	if err != nil {
		log.Fatal(err)
	}
	last := yahtzee.Card{Open: []yahtzee.Box{yahtzee.Chance}}
	rivals := []yahtzee.Player{{Total: 136}, {Card: last, Total: 116}}
	turn := yahtzee.Turn{Card: last, Dice: "23455", Rerolls: 2}
	advice, err := solver.Chase(context.Background(), turn, yahtzee.Goal{Total: 113, Rivals: rivals})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s wins %.1f%%\n", advice.Options[0], 100*advice.Options[0].Chance)
	// Output: keep 55 wins 16.1%
}

// A whole game, played by the solver's advice.
func ExampleRules_Score() {
	solver, err := yahtzee.Load(context.Background(), yahtzee.Forced)
	if err != nil {
		log.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	turn, total := yahtzee.Turn{Card: yahtzee.Card{Open: yahtzee.Forced.Boxes()}, Rerolls: 2}, 0
	for len(turn.Card.Open) > 0 {
		for len(turn.Dice) < 5 {
			turn.Dice += strconv.Itoa(1 + random.IntN(6))
		}
		advice, err := solver.Advise(turn)
		if err != nil {
			log.Fatal(err)
		}
		best := advice.Options[0]
		if best.Action == yahtzee.Keep {
			turn.Dice, turn.Rerolls = best.Dice, turn.Rerolls-1
			continue
		}
		card, entry, err := yahtzee.Forced.Score(turn.Card, turn.Dice, best.Box)
		if err != nil {
			log.Fatal(err)
		}
		turn, total = yahtzee.Turn{Card: card, Rerolls: 2}, total+entry.Total()
	}
	fmt.Println(total)
	// Output: 274
}
