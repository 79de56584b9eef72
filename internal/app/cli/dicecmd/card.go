package dicecmd

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"example.com/bestmove/internal/dice"
	"example.com/bestmove/internal/dice/coach"
	"example.com/bestmove/yahtzee"
)

// drawCards gives each player a column, and while a game of several goes on, their chance of winning.
func drawCards(ctx context.Context, out io.Writer, solver *yahtzee.Solver, s coach.State) (err error) {
	var standings yahtzee.Standings
	if len(s.Cards()) > 1 && !s.Over() {
		if standings, err = solver.Standings(ctx, s.Players()); err != nil {
			return err
		}
	}
	g := grid{out, s.Cards()}
	g.rule()
	g.row(s.Rules.String()+" rules", func(card coach.Card) any { return cmp.Or(card.Name, "Points") })
	g.rule()
	for _, box := range s.Rules.Printed() {
		g.row(s.Rules.Name(box), func(card coach.Card) any { return unless(card.Open.Has(box), card.Points[box]) })
		if box == dice.Sixes {
			g.row("Upper total", func(card coach.Card) any { return card.Upper() })
			g.row(fmt.Sprint("Bonus at ", dice.BonusAt), func(card coach.Card) any {
				bonus := s.Rules.UpperBonusFor(card.Upper())
				return unless(bonus == 0 && card.Open&dice.UpperSection != 0, bonus)
			})
			g.rule()
		}
	}
	if s.Rules.HasJoker() {
		g.row("Yahtzee bonus", func(card coach.Card) any { return dice.ExtraPoints * card.Bonuses() })
	}
	g.rule()
	g.row("Total", func(card coach.Card) any { return card.Total() })
	if standings.Chances != nil {
		title, seat := "Chance to win", -1
		if standings.Estimated {
			title = "Estimated chance"
		}
		g.row(title, func(coach.Card) any {
			seat++
			return shortPercent(standings.Chances[seat])
		})
	}
	g.rule()
	if winners := s.Winners(); len(winners) == 1 {
		fmt.Fprintf(out, "%s wins.\n", winners[0])
	} else if len(winners) > 1 {
		fmt.Fprintf(out, "%s share first place.\n", strings.Join(winners, " and "))
	}
	return nil
}

func unless(open bool, points int) any {
	if open {
		return "."
	}
	return points
}

func shortPercent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "<1%"
	case chance < 1 && chance > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

type grid struct {
	out   io.Writer
	cards []coach.Card
}

const titleWidth = len("Estimated chance")

func width(card coach.Card) int {
	return max(utf8.RuneCountInString(cmp.Or(card.Name, "Points")), len("100%"))
}

func (g grid) row(title string, cell func(coach.Card) any) {
	fmt.Fprintf(g.out, "| %-*s |", titleWidth, title)
	for _, card := range g.cards {
		fmt.Fprintf(g.out, " %*v |", width(card), cell(card))
	}
	fmt.Fprintln(g.out)
}

func (g grid) rule() {
	line := "+" + strings.Repeat("-", titleWidth+2) + "+"
	for _, card := range g.cards {
		line += strings.Repeat("-", width(card)+2) + "+"
	}
	fmt.Fprintln(g.out, line)
}
