package cli

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
	"example.com/bestmove/solve"
)

// The two ways to amend a list, as their commands are named.
const (
	strike = "strike"
	allow  = "allow"
)

type amendJob struct {
	game         gameFlags
	undo, asJSON bool
}

func newAmendCommand(name string) *cobra.Command {
	var job amendJob
	short := "Never play these words again, as your app refuses them"
	if name == allow {
		short = "Play these words too, as your app accepts them"
	}
	cmd := &cobra.Command{
		Use:   name + " [WORD...]",
		Short: short,
		Long: short + `.
That holds for this game and word list until it is undone, and every answer shows it.
With no WORD, it only shows what is struck and allowed.`,
		Example: "  bestmove " + name + " --game wwf zo\n  bestmove " + name + " --game wwf zo --undo",
		RunE:    job.run,
	}
	job.game.register(cmd)
	cmd.Flags().BoolVar(&job.undo, "undo", false, "let the list decide on these words again, or with no WORD on all that this command changed")
	addJSONFlag(cmd, &job.asJSON)
	return cmd
}

func (j *amendJob) run(cmd *cobra.Command, args []string) error {
	if err := j.game.readSettings(cmd); err != nil {
		return err
	}
	config, err := j.game.readFiles()
	if err != nil {
		return err
	}
	plain, err := solve.Open(cmd.Context(), config)
	if err != nil {
		return err
	}
	defer plain.Close()
	verdicts, err := plain.Check(strings.FieldsFunc(strings.Join(args, " "), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })...)
	if err != nil {
		return err
	}
	var kept amendments
	var list solve.WordList
	err = changeAmendments(func(stored *amendmentsFile) error {
		a := stored.of(plain, config)
		if err := j.change(cmd, a, verdicts); err != nil {
			return err
		}
		amended, err := plain.Amend(cmd.Context(), a.Struck, a.Allowed) // so that the next answer comes at once
		if err != nil {
			return err
		}
		kept, list = *a, amended.WordList()
		return amended.Close()
	})
	if err != nil {
		return err
	}
	if j.asJSON {
		return printJSON(cmd, map[string]any{"game": kept.Game, "word_list": list})
	}
	page := newPage(cmd)
	page.line("The game %s has %s struck and %d allowed.", kept.Game, counted(len(list.Struck), "word"), len(list.Allowed))
	page.wordList(list)
	return page.print()
}

// change takes verdicts by the list as it is without any amendment.
func (j *amendJob) change(cmd *cobra.Command, a *amendments, verdicts []solve.Verdict) error {
	striking, changed := cmd.Name() == strike, &a.Allowed
	if striking {
		changed = &a.Struck
	}
	if j.undo && len(verdicts) == 0 {
		*changed = nil
	}
	for _, verdict := range verdicts {
		if tiles := len(spelling.Characters(verdict.Word)); verdict.Reason == "" && (tiles < 2 || tiles > game.MaxSide) {
			verdict.Reason = fmt.Sprintf("a word has from 2 to %d tiles", game.MaxSide)
		}
		if verdict.Reason != "" {
			return fault.Input("%s: %s; nothing was changed", verdict.Word, verdict.Reason)
		}
		isIt := func(word string) bool { return word == verdict.Word }
		wasAmended := slices.ContainsFunc(slices.Concat(a.Struck, a.Allowed), isIt)
		a.Struck, a.Allowed = slices.DeleteFunc(a.Struck, isIt), slices.DeleteFunc(a.Allowed, isIt)
		switch {
		case !j.undo && verdict.Valid == striking:
			*changed = append(*changed, verdict.Word)
		case wasAmended:
		case j.undo:
			tell(cmd, "warning", "%s was neither struck nor allowed for this game and list", verdict.Word)
		case striking:
			tell(cmd, "warning", "%s is not in this list anyway; is it spelled right, and is --game the one that you play?", verdict.Word)
		default:
			tell(cmd, "warning", "%s is in this list already; is --game the one that you play?", verdict.Word)
		}
	}
	return nil
}
