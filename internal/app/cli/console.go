package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/solve"
)

// A style is the parameters of an ANSI colour code.
type style string

const (
	bold  style = "1"
	faint style = "2"
	red   style = "31"
	green style = "32"
)

// A page is an answer being put together for standard output.
type page struct {
	strings.Builder
	out    io.Writer
	colour bool
}

func newPage(cmd *cobra.Command) *page {
	out := cmd.OutOrStdout()
	terminal := asTerminal(out)
	return &page{out: out, colour: terminal != nil && os.Getenv("NO_COLOR") == "" && enableColour(terminal)}
}

// line adds a line of text.
func (p *page) line(format string, args ...any) {
	p.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

// paint styles the text, if the page is in colour.
func (p *page) paint(s style, text string) string {
	if !p.colour || s == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// print sends the page to standard output.
func (p *page) print() error {
	_, err := io.WriteString(p.out, p.String())
	return err
}

// asTerminal is nil unless the stream is a terminal that can do more than print lines.
func asTerminal(stream io.Writer) *os.File {
	if _, ok := stream.(*standardOutput); ok {
		stream = os.Stdout
	}
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		return file
	}
	return nil
}

func addJSONFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print the result as JSON, and nothing else on standard output")
}

func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// tell writes a message of the given kind, such as "note", to standard error.
func tell(cmd *cobra.Command, kind, format string, args ...any) {
	cmd.PrintErrln(kind + ": " + printable(fmt.Sprintf(format, args...)))
}

func tellNotes(cmd *cobra.Command, notes []solve.Note) {
	for _, note := range notes {
		kind := "note"
		if note.Warning {
			kind = "warning"
		}
		tell(cmd, kind, "%s", note.Text)
	}
}

func printable(text string) string { return textfile.Printable(text) }

// grouped writes 12345 as 12,345.
func grouped[T int | int64](n T) string {
	text := strconv.FormatInt(int64(n), 10)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// counted writes "1 move" or "1,200 moves".
func counted[T int | int64](n T, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}
