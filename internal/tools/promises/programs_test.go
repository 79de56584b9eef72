//go:build unix

package promises

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const apidiff = "golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5"

func checkAPI(t *testing.T, released, today build) {
	for _, name := range []string{"solve", "yahtzee"} {
		export := filepath.Join(t.TempDir(), name)
		run(t, released.source, "go", "run", apidiff, "-w", export, "./"+name)
		if breaks := run(t, today.source, "go", "run", apidiff, "-incompatible", export, "./"+name); breaks != "" {
			t.Errorf("package %s:\n%s", name, breaks)
		}
	}
}

func checkFlags(t *testing.T, released, today build) {
	flag, commands := regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[\w-]+)`), regexp.MustCompile(`(?s)Available Commands:\n(.*?)\n\n`)
	checked := 0
	for left := []string{""}; len(left) > 0; left = left[1:] {
		old, now := released.run(t, "", left[0]+" --help"), today.run(t, "", left[0]+" --help")
		if !strings.Contains(now, "  bestmove"+left[0]) {
			t.Errorf("the command %q is gone", left[0])
		}
		for _, match := range flag.FindAllStringSubmatch(old, -1) {
			if checked++; !regexp.MustCompile(`(?m)^ +(-\w, )?` + match[1] + `[ \[]`).MatchString(now) {
				t.Errorf("bestmove%s has lost %s", left[0], match[1])
			}
		}
		for _, list := range commands.FindAllStringSubmatch(old, 1) {
			for line := range strings.Lines(list[1]) {
				left = append(left, left[0]+" "+strings.Fields(line)[0])
			}
		}
	}
	if checked < 200 {
		t.Errorf("only %d flags were found", checked)
	}
}

func checkJSON(t *testing.T, released, today build) {
	examples := filepath.Join(released.source, "examples")
	const position, turn = "midgame/board.txt midgame/bonus.csv AEFIOOP", "--gcg game.gcg --turn"
	for _, arguments := range []string{
		position + " --iterations 5 --out $OUT", position + " --iterations 5 --strategy win --only O8+FA --only=-IOO --out $OUT",
		turn + " 24 --strategy win --out $OUT", "moves --breakdown --limit 3 " + position, "endgame " + turn + " 24", "unseen " + position,
		"review game.gcg --iterations 2", "check qi 7", "games", "bench --iterations 1", "arena leave score --games 20", "train --games 2 --out $OUT/x",
		"dice solve", "dice foresight 666126163452345", "dice review dice-game.txt", "dice advise --dice 11334",
		"dice advise --dice 23446 --open fours,chance --upper 52 --total 170 --target 230",
	} {
		answer := func(b build) string {
			return b.run(t, examples, strings.ReplaceAll(arguments, "$OUT", t.TempDir())+" --json")
		}
		checkFields(t, arguments, answer(released), answer(today))
	}
}

// checkFields wants each field of the old answer in the new one, with the same type.
func checkFields(t *testing.T, question, old, now string) {
	t.Helper()
	fields := [2]map[string]bool{{}, {}}
	for i, text := range []string{old, now} {
		var value any
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			t.Fatalf("%s: %v", question, err)
		}
		gather(fields[i], "", value)
	}
	for field := range fields[0] {
		if !fields[1][field] {
			t.Errorf("%s: the field %s is gone", question, field)
		}
	}
}

func gather(fields map[string]bool, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			gather(fields, path+"."+key, inner)
		}
	case []any:
		for _, inner := range value {
			gather(fields, path, inner)
		}
	case nil:
	default:
		if !strings.Contains(path, ".notes.") { // what there is to note may change
			fields[fmt.Sprintf("%s (%T)", path, value)] = true
		}
	}
}

func checkRoutes(t *testing.T, released, today build) {
	record, err := os.ReadFile(filepath.Join(released.source, "examples", "game.gcg"))
	if err != nil {
		t.Fatal(err)
	}
	record = bytes.Join(bytes.Split(record, []byte("\n>"))[:20], []byte("\n>")) // a finished game leaves no tile unseen
	file := fmt.Sprintf(`{"name": "game.gcg", "data": %q}`, base64.StdEncoding.EncodeToString(record))
	position := `"game": "standard", "language": "english", "cgp": "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 EJOKRS/", "rack": "EJOKRSA", "opponent_rack": "Q", "scores": [3, 4]`
	old, now := serve(t, released), serve(t, today)
	for route, request := range map[string]string{
		"catalogue": "", "words?name=w.txt": "cat\n", "position": "{" + position + "}", "read": `{"files": [` + file + "]}",
		"moves":          "{" + position + `, "limit": 2, "through": "H8", "using": "S", "min_length": 2}`,
		"best":           "{" + position + `, "iterations": 2, "seed": 1, "solutions": 1}`,
		"win":            `{"gcg": ` + file + `, "turn": 3, "iterations": 2}`,
		"replies":        "{" + position + `, "iterations": 2, "move": "8H CATS"}`,
		"review":         `{"gcg": ` + file + `, "iterations": 2}`,
		"dice/advice":    `{"dice": "66666", "rules": "free", "rerolls": 1, "open": ["yahtzee"], "upper": 3, "target": 50, "total": 30}`,
		"dice/foresight": `{"rolls": "666126163452345"}`,
	} {
		checkFields(t, route, ask(t, old+route, request), ask(t, now+route, request))
	}
}

// serve gives the address of a server's routes.
func serve(t *testing.T, b build) string {
	t.Helper()
	command := b.command("serve --listen 127.0.0.1:0 --no-browser")
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Env = append(os.Environ(), "HOME="+t.TempDir(), "XDG_CONFIG_HOME=", "XDG_DATA_HOME=")
	output, err := cmd.StdoutPipe()
	if cmd.Stderr = cmd.Stdout; err != nil || cmd.Start() != nil {
		t.Fatal("the server did not start", err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address := regexp.MustCompile(`http://[\w.:]+`).FindString(lines.Text()); address != "" {
			return address + "/api/v1/"
		}
	}
	t.Fatal("the server gave no address")
	return ""
}

// ask gives the last line of the answer.
func ask(t *testing.T, url, body string) string {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), map[bool]string{true: http.MethodGet, false: http.MethodPost}[body == ""], url, strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s %s %v", url, response.Status, answer, err)
	}
	lines := strings.Split(strings.TrimSpace(string(answer)), "\n")
	return lines[len(lines)-1]
}
