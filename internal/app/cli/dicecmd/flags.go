package dicecmd

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/yahtzee"
)

func rulesFlag(cmd *cobra.Command) *yahtzee.Rules {
	return (*yahtzee.Rules)(cmd.Flags().String("rules", string(yahtzee.Forced), "the rule set: forced, free, plain or yatzy"))
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}

// A number is a whole number in a flag. Those of pflag would take 0130 for octal.
type number[T int | uint64] struct{ target *T }

func (n number[T]) Type() string   { return "N" }
func (n number[T]) String() string { return fmt.Sprint(*n.target) }

func (n number[T]) Set(text string) (err error) {
	digits, base := strings.ReplaceAll(strings.TrimSpace(text), "_", ""), 10
	if strings.HasPrefix(digits, "0x") {
		base = 0
	}
	switch target := any(n.target).(type) {
	case *uint64:
		*target, err = strconv.ParseUint(digits, base, 64)
	case *int:
		var wide int64
		wide, err = strconv.ParseInt(digits, base, strconv.IntSize)
		*target = int(wide)
	}
	if errors.Is(err, strconv.ErrRange) {
		return fault.Input("%s is too large", textfile.Quote(text))
	} else if err != nil {
		return fault.Input("%s is not a whole number", textfile.Quote(text))
	}
	return nil
}

func splitBoxes(lists ...string) (boxes []yahtzee.Box) {
	for name := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		if name = strings.TrimSpace(name); name != "" {
			boxes = append(boxes, yahtzee.Box(name))
		}
	}
	return boxes
}

const rivalForm = "TOTAL[:OPEN[:UPPER[:YAHTZEE-BOX]]]"

// A statedCard is a card from the command line, where parts may be left out.
type statedCard struct {
	yahtzee.Player
	hasUpper, hasYahtzeeBox bool
}

func parseRival(text string) (rival statedCard, err error) {
	parts := strings.Split(text, ":")
	if len(parts) > 4 {
		return rival, fault.Input("it has %d parts", len(parts))
	}
	parts = append(parts, "", "", "")
	rival.Card.Open, rival.hasUpper, rival.hasYahtzeeBox = splitBoxes(parts[1]), parts[2] != "", parts[3] != ""
	err = number[int]{&rival.Total}.Set(parts[0])
	if err == nil && rival.hasUpper {
		err = number[int]{&rival.Card.Upper}.Set(parts[2])
	}
	if err == nil && rival.hasYahtzeeBox {
		err = number[int]{&rival.Card.YahtzeeBox}.Set(parts[3])
	}
	return rival, err
}
