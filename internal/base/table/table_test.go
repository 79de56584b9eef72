package table

import (
	"fmt"
	"strings"
	"testing"
)

func TestRows(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n\n# c,d\n e , f ":             `1["a" "b"] 4["e" "f"]`,
		"a\t\t\n\t\tb\n":                    `1["a" "" ""] 2["" "" "b"]`,
		"a  b\n   \n'c' “d”\n":              `1["a" "b"] 3["c" "d"]`,
		"sep=;\na,b;c,d\n":                  `2["a,b" "c,d"]`,
		"\"sep=,\",,\na,b\n":                `2["a" "b"]`,
		"Mine, new\na;1,5\nb;2,5\n":         `1["Mine, new"] 2["a" "1,5"] 3["b" "2,5"]`,
		"a, \"b; \"\"c\"\"\"\nd,\"e;\"\n":   `1["a" "b; \"c\""] 2["d" "e;"]`,
		"a,\"b,\n\n# c\"\nd\ne\nf\n":        `1["a" "b,\n\n# c"] 4["d"] 5["e"] 6["f"]`,
		"a,\"b\nc,d\ne,\"f\" g\n\"h\" ,i\n": `1["a" "\"b"] 2["c" "d"] 3["e" "\"f\" g"] 4["h" "i"]`,
		"a\nb\nc,d\n":                       `1["a"] 2["b"] 3["c,d"]`,
	} {
		var got []string
		for row := range SeparatorOf(text).Rows(text) {
			got = append(got, fmt.Sprintf("%d%q", row.Line, row.Cells))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzRowsKeepTheirLines(f *testing.F) {
	f.Add("sep=;\na;\"b\nc\"\n\n\"d;e\n# f")
	f.Fuzz(func(t *testing.T, text string) {
		lines, next := strings.Split(text, "\n"), 1
		for row := range SeparatorOf(text).Rows(text) {
			if row.Line < next {
				t.Fatalf("%+v overlaps the row before", row)
			}
			next = row.Line + 1 + strings.Count(row.Text, "\n")
			if want := strings.Join(lines[row.Line-1:next-1], "\n"); row.Text != want {
				t.Fatalf("%+v, but its lines are %q", row, want)
			}
		}
	})
}
