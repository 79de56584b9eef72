package api

import (
	"fmt"
	"strings"
	"testing"

	"example.com/bestmove/solve"
)

func files(contents ...string) (request readRequest) {
	for i, content := range contents {
		request.Files = append(request.Files, solve.File{Name: fmt.Sprint("file", i+1), Data: []byte(content)})
	}
	return request
}

func TestFilesAreToldApartByContent(t *testing.T) {
	const record = "#player1 a A\r\n#player2 b B\r\n>a: ACT 8H CAT +10 10\r\n"
	board := strings.Repeat("...............\n", 7) + ".......CAT.....\n" + strings.Repeat("...............\n", 7)
	utf16 := "\xff\xfe" + strings.Join(strings.Split(record, ""), "\x00") + "\x00"
	c := start(t, small())
	for _, test := range []struct {
		request    readRequest
		kinds, cgp string
	}{
		{files(board), "[board]", catBoard + " /"},
		{files(strings.ReplaceAll(board, ".", " ")), "[board]", catBoard + " /"},
		{files("\n " + catBoard + " AT/ 1/2 0\r\n\r\n"), "[cgp]", catBoard + " AT/ 1/2"},
		{files(record), "[gcg]", catBoard},
		{files(utf16), "[gcg]", catBoard},
		{files("at?\n"), "[rack]", strings.Repeat("15/", 14) + "15 AT?/"},
		{files("...\nCAT\n...\n", "S", "3W,,\n,2L,\n,,3W\n"), "[board rack bonus]", "3/CAT/3 S/"},
	} {
		got := ask[reading](c, "read", test.request)
		if fmt.Sprint(got.Kinds) != test.kinds || !strings.HasPrefix(got.CGP, test.cgp) || (got.Record != nil) != (test.kinds == "[gcg]") {
			t.Errorf("%q reads as %v, %s", test.request.Files[0].Data, got.Kinds, got.CGP)
		}
	}
	wantRefusal(t, c.post("read", files(board, record)), solve.ErrInput, "file2: this reads as a gcg file")
	wantRefusal(t, c.post("read", files("AB\nCD\n")), solve.ErrInput, "file1")
	wantRefusal(t, c.post("read", files("")), solve.ErrInput, "nothing in it")
	wantRefusal(t, c.post("read", files("3W;3L;\n;7Q;\n")), solve.ErrInput, "file1, line 2: unknown bonus")
}

func TestAPositionBringsItsGame(t *testing.T) {
	got := ask[reading](start(t, small()), "read", files(strings.Repeat("21/", 20)+"[CH]20 Ñ/ 0/0 0 ld spanish;"))
	if got.Game != "super" || got.Language != "spanish" || got.State.Board[20][0] != "CH" {
		t.Errorf("read as %s in %s: %s", got.Game, got.Language, got.CGP)
	}
}

func TestAReviewEndsWithTheAnnotatedRecord(t *testing.T) {
	record := files("#player1 a A\n#player2 b B\n>a: ACSTVVW 8H AT +4 4\n").Files[0]
	got := ask[annotatedReview](start(t, small()), "review", reviewRequest{GCG: record})
	if len(got.Turns) != 1 || got.Partial || !strings.Contains(string(got.GCG), "+4 4\n#note") {
		t.Errorf("got %+v with %s", got.Review, got.GCG)
	}
}
