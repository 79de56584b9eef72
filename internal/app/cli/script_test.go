package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite what the scripts compare with")

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"bestmove": func() { os.Exit(Main()) }})
}

func TestScripts(t *testing.T) {
	cache := t.TempDir()
	root, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		UpdateScripts: *update,
		Dir:           filepath.Join("testdata", "script"),
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "fields": fields},
		Setup: func(env *testscript.Env) error {
			env.Setenv("BESTMOVE_CACHE", cache)
			env.Setenv("BESTMOVE_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("DICPATH", filepath.Join(env.WorkDir, "installed"))
			env.Setenv("ROOT", root)
			return nil
		},
	})
}

// exits is the script command "exits STATUS PROGRAM ARG...".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	got, want := "exit status 0", "exit status "+args[0]
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = err.Error()
	}
	if got != want {
		ts.Fatalf("%s, want %s", got, want)
	}
}

// fields is the script command "fields PATH...". It prints those values of the last command's JSON, a line
// for each path. A path is keys joined by dots, and applies to every element of a list on its way.
func fields(ts *testscript.TestScript, _ bool, paths []string) {
	var document any
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &document))
	for _, path := range paths {
		fmt.Fprintln(ts.Stdout(), path, follow(document, strings.Split(path, ".")))
	}
}

func follow(value any, keys []string) any {
	switch value := value.(type) {
	case []any:
		each := make([]any, len(value))
		for i, element := range value {
			each[i] = follow(element, keys)
		}
		return each
	case map[string]any:
		if len(keys) > 0 {
			return follow(value[keys[0]], keys[1:])
		}
	}
	return value
}
