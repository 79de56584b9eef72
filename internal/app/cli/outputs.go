package cli

import (
	"os"
	"sync/atomic"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/match/arena"
	"example.com/bestmove/internal/word/match/train"
)

// checkOutput finds out before the work whether its result may be written, and can be.
// It must not replace an input: an argument, the settings file, or a file that a flag or a setting names.
func checkOutput(cmd *cobra.Command, out string, args ...string) error {
	if out == "" {
		return nil
	}
	inputs := append([]string{settingsFile, settingsFile + ".txt"}, args...)
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if _, isPath := flag.Value.(pathValue); isPath && flag.Name != "out" && flag.Name != "cpuprofile" {
			inputs = append(inputs, flag.Value.String())
		}
	})
	if old, err := os.Stat(out); err == nil && !atomicfile.IsStream(out) {
		for _, input := range inputs {
			if info, err := os.Stat(input); err == nil && os.SameFile(info, old) {
				return fault.At(out, 0, "this is an input of the command, so it is not written over; choose another place for the output")
			}
		}
	}
	return atomicfile.Check(out)
}

// checkOutputKeepsGames is checkOutput for the commands that play or merge games. It also refuses
// a saved training or match, unless that is part of the match that is to replace it.
func checkOutputKeepsGames(cmd *cobra.Command, out string, next *arena.Match, args ...string) error {
	if err := checkOutput(cmd, out, args...); err != nil || out == "" || atomicfile.IsStream(out) {
		return err
	}
	old, _ := readLargeFile(out) // one that is not there holds nothing
	_, notTraining := train.Decode(out, old.Data)
	if match, notMatch := arena.Decode(out, old.Data); notTraining == nil || notMatch == nil && (next == nil || !next.Includes(match)) {
		return fault.At(out, 0, "this holds other games, which would be lost; remove it, or choose another --out")
	}
	return nil
}

// A standardOutput remembers its first failure, so that a full disk fails the command however it printed.
type standardOutput struct{ failure atomic.Pointer[error] }

func (o *standardOutput) Write(data []byte) (int, error) {
	n, err := os.Stdout.Write(data)
	if err != nil {
		o.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}
