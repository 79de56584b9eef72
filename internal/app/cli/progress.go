package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
)

const (
	// progressDelay keeps the bar out of runs that are over at once.
	progressDelay = 500 * time.Millisecond
	progressSteps = 1000
)

// A progress is a bar on standard error, shown only on a terminal and only on long runs.
type progress struct {
	terminal *os.File
	start    time.Time
	bar      *progressbar.ProgressBar
}

func newProgress(cmd *cobra.Command) *progress {
	return &progress{terminal: asTerminal(cmd.ErrOrStderr()), start: time.Now()}
}

// show moves the bar to a share between 0 and 1, with a few words beside it.
func (p *progress) show(done float64, label string) {
	if p.terminal == nil || time.Since(p.start) < progressDelay {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(progressSteps,
			progressbar.OptionSetWriter(p.terminal),
			progressbar.OptionSetWidth(20),
			progressbar.OptionSetPredictTime(false),
			progressbar.OptionSetElapsedTime(true),
			progressbar.OptionShowDescriptionAtLineEnd(),
			progressbar.OptionThrottle(50*time.Millisecond))
	}
	// A bar that cannot be drawn is no reason to stop the work. A full one would stop redrawing.
	_ = p.bar.Set(min(int(done*progressSteps), progressSteps-1))
	p.bar.Describe(printable(label))
}

// clear takes the bar off the screen.
func (p *progress) clear() {
	if p.bar == nil {
		return
	}
	_ = p.bar.Clear()
	if enableColour(p.terminal) {
		_, _ = p.terminal.WriteString("\x1b[K") // and the ^C that the terminal echoed after it
	}
}

// startBar is newProgress for the dice commands, which have a package of their own.
func startBar(cmd *cobra.Command) (show func(float64, string), hide func()) {
	p := newProgress(cmd)
	return p.show, p.clear
}

// leaderOf labels the bar with the first of the moves, if there is one yet.
func leaderOf[M fmt.Stringer](moves []M) string {
	if len(moves) == 0 {
		return ""
	}
	return moves[0].String() + " leads"
}
