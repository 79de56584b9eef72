package cli

import (
	"bytes"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"
)

func TestConvertTakesUpTheWordListOnlyForAPictureInDoubt(t *testing.T) {
	data, err := os.ReadFile("../../../examples/screenshot.png")
	if err != nil {
		t.Fatal(err)
	}
	shot, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	inSmallGame(t)
	for quality, blurred := range map[int]bool{90: false, 3: true} {
		var saved, said bytes.Buffer
		if err := jpeg.Encode(&saved, shot, &jpeg.Options{Quality: quality}); err != nil {
			t.Fatal(err)
		}
		root := newRootCommand()
		root.SetIn(&saved)
		root.SetOut(io.Discard)
		root.SetErr(&said)
		root.SetArgs([]string{"convert", "-"})
		if err := root.ExecuteContext(t.Context()); err != nil || strings.Contains(said.String(), "not in the word list") != blurred {
			t.Errorf("at quality %d: %v\n%s", quality, err, &said)
		}
	}
}
