package browsertest

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (p page) openMidgame() {
	p.Helper()
	p.upload("#files", example(p.TB, "midgame/board.txt"), example(p.TB, "midgame/bonus.csv"), example(p.TB, "midgame/rack.txt"))
	p.expect("#rack", "AEFINOO")
}

func TestThePageAgreesWithTheCommandLine(t *testing.T) {
	p := visit(t)
	command := exec.Command(program, example(t, "midgame/board.txt"), example(t, "midgame/bonus.csv"), "AEFINOO", "--json")
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), "BESTMOVE_CACHE="+filepath.Join(scratch, "cache"))
	output, err := command.Output()
	must(t, err)
	var answer struct {
		Highest []struct{ Word string } `json:"highest_score"`
		Best    []struct{ Word string } `json:"best_move"`
	}
	must(t, json.Unmarshal(output, &answer))
	words := func(moves []struct{ Word string }) string {
		var all []string
		for _, move := range moves {
			all = append(all, regexp.QuoteMeta(move.Word))
		}
		return strings.Join(all, "; ")
	}

	p.openMidgame()
	p.settle()
	p.expect("#highest li:nth-child(-n+5) .word", words(answer.Highest))
	p.expect("#best-moves .word", words(answer.Best))
	p.expect("#best-moves li:first-child .figure", `−?\d+\.\d ± \d\.\d`)
	p.expect("#best-moves li:first-child .detail", `their reply −[\d.]+ half our score [\d.]+ half our next move [\d.]+`)
}

func TestPointingAndPlaying(t *testing.T) {
	p := visit(t)
	p.click("#example")
	p.settle()
	p.hover("#highest button")
	p.expect(".proposed", "F; A")
	p.hover("h1")
	p.expect(".proposed", "")

	p.click("#heat")
	p.wait(".heated .hot")
	p.click("#heat")
	p.click("#highest button")
	p.expect("#rack, .proposed, .heated", "EINOO")
	p.expect("#our-score", "32")
	p.click("#undo")
	p.expect("#rack", "AEFINOO")
}

// The server has room for one run, and the first would take minutes: the second ends only if the first was cancelled.
func TestStandingsStreamAndAnEditCancels(t *testing.T) {
	p := visit(t, "--max-runs", "1", "--iterations", "1000000000", "--max-iterations", "1000000000")
	p.click("#example")
	p.wait("#best.running #best-moves:not([aria-busy]) .error-bar")
	p.press(kb.Backspace)
	p.wait("#best-moves[aria-busy]")
	p.wait("#best.running #best-moves:not([aria-busy]) .error-bar")
	p.click("#run")
	p.expect("#best-status", "Stopped.*")
	p.choose("#iterations", "1000")
	p.settle()
}

func TestWinningChanceFollowsTheScore(t *testing.T) {
	p := visit(t, "--iterations", "50")
	p.click("#example")
	p.choose("#strategy", "win")
	p.expect("#best-moves:not([aria-busy]) li:first-child .figure b", `[1-9]\d\.\d%`)
	p.click("#their-score")
	p.press("600")
	p.expect("#best-moves:not([aria-busy]) li:first-child .figure b", `\d\.\d%`)
}

func TestAWrongRackIsExplained(t *testing.T) {
	p := visit(t)
	p.click("#rack")
	p.press("ab3")
	p.expect("#caption", `.*"3" is not a letter.*`)
	p.reload()
	p.expect("#rack", "ab3")
}
