package api

import (
	"os"
	"testing"

	"example.com/bestmove/solve"
)

func TestAPictureBringsItsGame(t *testing.T) {
	data, err := os.ReadFile("../../../examples/screenshot.png")
	if err != nil {
		t.Fatal(err)
	}
	c, large := start(t, small()), string(data)+string(make([]byte, maxJSON))
	got := ask[reading](c, "read", files(large))
	if got.Game != "wordfeud" || got.State.Rack != "AEINRST" || got.State.Board[7][4] != "i" || got.Picture.Frame.Width/10 != 60 {
		t.Errorf("read as %s: %s in %+v", got.Game, got.CGP, got.Picture)
	}
	wantRefusal(t, c.post("read", files("AT", string(data))), solve.ErrInput, "open it alone")
	wantRefusal(t, c.post("read", files(string(data[:500]))), solve.ErrInput, "file1: the picture is damaged")
}
