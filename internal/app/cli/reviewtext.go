package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/bestmove/internal/word/match/review"
	"example.com/bestmove/solve"
)

const shownMistakes = 5

// review adds a game's turns, its largest mistakes and missed bingos, each player's sums and a plot.
// It shows the alternatives to those mistakes or, in detail, to every turn.
func (p *page) review(r solve.Review, inDetail bool) {
	first, second := r.Players[0], r.Players[1]
	title := fmt.Sprintf("%s: %s %d, %s %d", r.File, first.Name, first.Score, second.Name, second.Score)
	if r.Partial {
		title += " (partial)"
	}
	p.line("%s", p.paint(bold, printable(title)))
	p.wordList(r.WordList)
	if len(r.Turns) == 0 {
		p.line("There is no turn to show.")
		return
	}
	asked := slices.DeleteFunc(slices.Clone(r.Turns), func(t solve.ReviewedTurn) bool { return t.Skipped == review.NotChosen })
	var mistakes, bingos []solve.ReviewedTurn
	for _, number := range r.Mistakes[:min(len(r.Mistakes), shownMistakes)] {
		mistakes = append(mistakes, r.Turns[number-1])
	}
	for _, turn := range r.Turns {
		if turn.Judgement != nil && turn.Judgement.MissedBingo != nil {
			bingos = append(bingos, turn)
		}
	}
	judged := []column{right("Win"), left("Best"), right("Loss"), right("Points")}
	p.line("")
	p.turnTable(r, asked, append(judged, left("Notes")), func(t solve.ReviewedTurn) []string { return append(judgedCells(t), remarks(t)) })
	p.line("%s", p.paint(faint, "Win is the player's chance after the turn. Loss is the chance given up, and Points the spread."))
	p.line("\n%s", p.paint(bold, "Largest mistakes"))
	p.turnTable(r, mistakes, judged, judgedCells)
	if inDetail {
		mistakes = asked
	}
	for _, turn := range mistakes {
		p.alternatives(turn)
	}
	p.line("\n%s", p.paint(bold, "Missed bingos"))
	p.turnTable(r, bingos, []column{left("Bingo")}, func(t solve.ReviewedTurn) []string {
		return []string{fmt.Sprint(t.Judgement.MissedBingo, " ", t.Judgement.MissedBingo.Score)}
	})
	p.line("\n%s", p.paint(bold, "Players"))
	p.table(playerTable(r.Players))
	p.line("\n%s", p.paint(bold, printable("Winning chance of "+first.Name+", after each turn")))
	p.plot(r.Turns)
}

func (p *page) alternatives(t solve.ReviewedTurn) {
	if t.Judgement == nil {
		return
	}
	p.line("\n%s", p.paint(bold, fmt.Sprintf("Turn %d: instead of %s", t.Turn, withScore(t.Played))))
	p.table(prospectTable(t.Judgement.Alternatives, t.Judgement.Endgame))
	if t.Judgement.Inference != "" {
		p.line("%s", p.paint(faint, t.Judgement.Inference))
	}
}

// turnTable lists turns, with more columns after those that say what was played.
func (p *page) turnTable(r solve.Review, turns []solve.ReviewedTurn, more []column, cells func(solve.ReviewedTurn) []string) {
	if len(turns) == 0 {
		p.line("None.")
		return
	}
	rows := make([][]string, len(turns))
	for i, t := range turns {
		rows[i] = append([]string{strconv.Itoa(t.Turn), r.Players[t.Player].Name, t.Rack, withScore(t.Played)}, cells(t)...)
	}
	p.table(slices.Concat([]column{right("Turn"), left("Player"), left("Rack"), left("Played")}, more), rows)
}

func judgedCells(t solve.ReviewedTurn) []string {
	switch j := t.Judgement; {
	case j == nil:
		return []string{"", "", "", ""}
	case j.IsBest:
		return []string{percent(j.Win), "the same", "", ""}
	default:
		return []string{percent(j.Win), withScore(j.Best.Action), percent(j.WinLoss), fmt.Sprintf("%.1f", j.SpreadLoss)}
	}
}

func remarks(t solve.ReviewedTurn) string {
	var remarks []string
	if len(t.Phonies) > 0 {
		remarks = append(remarks, "phony "+strings.Join(t.Phonies, ", "))
	}
	if t.Withdrawn {
		remarks = append(remarks, "withdrawn")
	}
	switch j := t.Judgement; {
	case j == nil:
		remarks = append(remarks, t.Skipped)
	case j.Proven:
		remarks = append(remarks, "proven")
	case j.Endgame:
		remarks = append(remarks, "endgame not proven")
	case !j.IsBest && !j.Mistake:
		remarks = append(remarks, "within the error")
	}
	if j := t.Judgement; j != nil && j.ByInference {
		remarks = append(remarks, map[bool]string{true: "a mistake only by inference", false: "a mistake but for inference"}[j.Mistake])
	}
	return strings.Join(remarks, "; ")
}

func playerTable(players []solve.ReviewedPlayer) (columns []column, rows [][]string) {
	for _, p := range players {
		rows = append(rows, []string{p.Name, grouped(p.Judged), grouped(p.Best), percent(p.WinLoss), fmt.Sprintf("%.1f", p.SpreadLoss)})
	}
	return []column{left("Player"), right("Turns judged"), right("Best"), right("Loss"), right("Points")}, rows
}

// plot draws a bar for each turn, from the line of even chances up or down to the nearest 10%.
func (p *page) plot(turns []solve.ReviewedTurn) {
	const top, even, wideTurns = 10, 5, 35
	width := 2
	if len(turns) > wideTurns {
		width = 1
	}
	for level := top; level >= 0; level-- {
		var marks strings.Builder
		for _, turn := range turns {
			mark := " "
			switch reached := int(math.Round(top * turn.FirstPlayerWin)); {
			case level == reached:
				mark = "*"
			case level == even:
				mark = "-"
			case min(reached, even) < level && level < max(reached, even):
				mark = ":"
			}
			marks.WriteString(pad(mark, width, true))
		}
		p.line("%s %s", p.paint(faint, fmt.Sprintf("%3d%% |", level*100/top)), marks.String())
	}
	var numbers strings.Builder
	for number := 5; number <= len(turns); number += 5 {
		numbers.WriteString(pad(strconv.Itoa(number), 5*width, true))
	}
	p.line("%s", p.paint(faint, "  turn "+numbers.String()))
}
