package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/bestmove/internal/base/fault"
)

func TestEveryEncodingAndLineEndReadsAlike(t *testing.T) {
	want := []Line{{1, " año "}, {2, ""}, {3, "“œ”"}}
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			for _, last := range []string{end, ""} {
				data, err := e.NewEncoder().Bytes([]byte(want[0].Text + end + end + want[2].Text + last))
				if err != nil {
					t.Fatal(err)
				}
				if got, err := (File{"f", data}).Lines(); err != nil || !slices.Equal(got, want) {
					t.Errorf("%v, %q: got %+v, %v", e, data, got, err)
				}
			}
		}
	}
}

func TestAStreamIsNotReadAhead(t *testing.T) {
	for _, typed := range []string{"año\n", "\uFEFFaño\n", "\xFF\xFEa\x00\xF1\x00o\x00\n\x00"} {
		waiting := iotest.ErrReader(errors.New("the next line is not typed yet"))
		got := make([]byte, 99)
		n, err := NewReader(io.MultiReader(strings.NewReader(typed), waiting)).Read(got)
		if string(got[:n]) != "año\n" || err != nil {
			t.Errorf("%q: got %q, %v", typed, got[:n], err)
		}
	}
}

func TestRefusals(t *testing.T) {
	dir := t.TempDir()
	for content, says := range map[string]string{
		"PK\x03\x04\x14\x00\x00\x00":    "spreadsheet",
		`{\rtf1 BIT}`:                   "not plain text",
		"\n<!DOCTYPE html>":             "web page",
		strings.Repeat("\n", MaxSize+1): "limit of 1 MB",
	} {
		path := filepath.Join(dir, "f.txt")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := Read(path)
		if err == nil {
			_, err = file.Lines()
		}
		if !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), says) || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("%.20q: got %v", content, err)
		}
	}
	if _, err := Read(filepath.Join(dir, "absent")); !errors.Is(err, fs.ErrNotExist) || !errors.Is(err, fault.ErrInput) {
		t.Errorf("a missing file: got %v", err)
	}
}

func TestQuoteKeepsTextHarmless(t *testing.T) {
	if got, want := Quote("\x1b[2J"+strings.Repeat("é", 99)), `"\x1b[2J`+strings.Repeat("é", 36)+`…"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzLines(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xFF\xFEa\x00", "\xF1\r\r\n\x1a", "\x00a\x00\n"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		lines, err := File{"f", data}.Lines()
		if err != nil && !errors.Is(err, fault.ErrInput) {
			t.Fatalf("not wrong input: %v", err)
		}
		for i, line := range lines {
			if line.Number != i+1 || !utf8.ValidString(line.Text) || strings.ContainsAny(line.Text, "\r\n\x00") {
				t.Fatalf("line %d is %#v", i+1, line)
			}
		}
	})
}
