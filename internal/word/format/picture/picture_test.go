package picture

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/tools/mockup"
	"example.com/bestmove/internal/word/game"
)

// A scene is what a made-up screenshot shows.
type scene struct {
	game, language string
	rows           []string // from the centre's row down, with the first letter on column C
	rack           string
	style          uint64
}

var midgame = []string{"QUiCKLY", ".N...A", ".D...Z", "JOW..E"}

func (s scene) rules() *game.Rules { return builtInRules(s.game, s.language) }

func (s scene) screen() mockup.Screen {
	rules := s.rules()
	square := func(r rune) mockup.Square {
		letter := strings.ToUpper(string(r))
		switch {
		case r == '.':
			return mockup.Square{}
		case r == '?':
			return mockup.Square{Blank: true}
		case letter != string(r):
			return mockup.Square{Letter: letter, Blank: true}
		}
		return mockup.Square{Letter: letter, Value: rules.Values[slices.Index(rules.Alphabet.Names(), letter)+1]}
	}
	size := rules.Layout.Rows
	screen := mockup.Screen{Side: 40, Scores: [2]int{87, 124}, Board: make([][]mockup.Square, size)}
	for row := range size {
		screen.Board[row] = make([]mockup.Square, size)
	}
	for i, row := range s.rows {
		for col, r := range []rune(row) {
			screen.Board[size/2+i][2+col] = square(r)
		}
	}
	for at := range rules.NewBoard().Squares {
		screen.Board[at.Row][at.Col].Bonus = label(rules.Layout.At(at))
	}
	screen.Board[size/2][size/2].Clutter = len(s.rows) == 0
	for _, r := range s.rack {
		screen.Rack = append(screen.Rack, square(r))
	}
	return screen
}

func (s scene) draw() *mockup.Canvas { return mockup.Plain(s.style).Draw(s.screen()) }

// check holds a position to the scene.
func (s scene) check(t *testing.T, p Position) {
	t.Helper()
	alphabet, want := s.rules().Alphabet, s.screen()
	for at := range p.Board.Squares {
		square, got := want.Board[at.Row][at.Col], ""
		if square.Blank {
			square.Letter = strings.ToLower(square.Letter)
		}
		if tile := p.Board.At(at); tile != game.NoTile {
			got = alphabet.Name(tile)
		}
		if got != square.Letter {
			t.Errorf("%s is %q, want %q", at.Position(game.Down), got, square.Letter)
		}
	}
	if got, want := alphabet.Spell(p.Rack...), strings.ReplaceAll(s.rack, ".", ""); got != want {
		t.Errorf("the rack is %s, want %s", got, want)
	}
}

func mustLook(t testing.TB, img *image.RGBA) *Shot {
	t.Helper()
	shot, err := look(img)
	if err != nil {
		t.Fatal(err)
	}
	return shot
}

func encode(t testing.TB, img image.Image) []byte {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestGamesAndStyles(t *testing.T) {
	for i, s := range []scene{
		{game: "standard", rows: midgame, rack: "BDGMPV?"},
		{game: "wwf", rows: midgame, rack: "?FHIRSX"},
		{game: "wwf-small", rows: []string{"QUiCK"}, rack: "AEINRST"},
		{game: "crossplay", rack: "AEINRST"},
		{game: "super", rows: []string{"....QUiCKLY"}, rack: "AEINRST"},
		{game: "wordfeud", language: "swedish", rows: []string{"RÄKSMÖRGÅS"}, rack: "AÅÄOÖE?"},
		{game: "standard", language: "polish", rows: []string{"ŻÓŁĆGĘŚ"}, rack: "AĄŹŃNZL"},
	} {
		s.style = uint64(i)
		t.Run(s.game+s.language, func(t *testing.T) {
			t.Parallel()
			canvas := s.draw()
			if i%2 == 1 {
				canvas.Compress(70)
			}
			shot := mustLook(t, canvas.RGBA)
			if shot.Game != s.game || shot.Shuffled {
				t.Errorf("the game is %s, shuffled: %v", shot.Game, shot.Shuffled)
			}
			s.check(t, shot.Resolve(s.rules(), nil))
		})
	}
}

var update = flag.Bool("update", false, "draw the example again")

// Other packages' tests and the manual read the example.
func TestTheExample(t *testing.T) {
	const path = "../../../../examples/screenshot.png"
	s := scene{game: "wordfeud", rows: midgame, rack: "AEINRST", style: 4}
	if *update {
		if err := os.WriteFile(path, encode(t, s.draw().RGBA), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	shot, err := Read(t.Context(), path, data)
	if err != nil {
		t.Fatal(err)
	}
	if shot.Scores == nil || *shot.Scores != [2]int64{87, 124} {
		t.Errorf("the scores are %v", shot.Scores)
	}
	p := shot.Resolve(s.rules(), nil)
	s.check(t, p)
	if warnings := slices.Concat(p.Warnings, p.RackWarnings); len(warnings) > 0 {
		t.Error(warnings)
	}
}

func TestShuffledBonusSquares(t *testing.T) {
	s := scene{game: "wordfeud", rack: "AEINRST"}
	screen := s.screen()
	random := rand.New(rand.NewPCG(1, 1))
	for _, row := range slices.Concat(screen.Board[:7], screen.Board[8:]) {
		random.Shuffle(len(row), func(i, j int) { row[i], row[j] = row[j], row[i] })
	}
	shot := mustLook(t, mockup.Plain(0).Draw(screen).RGBA)
	if shot.Game != "wordfeud" || !shot.Shuffled {
		t.Fatalf("the game is %s, shuffled: %v", shot.Game, shot.Shuffled)
	}
	for at := range shot.squares {
		if got, want := label(shot.Layout.At(at)), screen.Board[at.Row][at.Col].Bonus; got != want {
			t.Errorf("%s is %q, want %q", at.Position(game.Down), got, want)
		}
	}
}

// recolour maps the pixels of an area.
func recolour(img *image.RGBA, area image.Rectangle, paint func(x, y int, old color.RGBA) color.RGBA) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			img.SetRGBA(x, y, paint(x, y, img.RGBAAt(x, y)))
		}
	}
}

func TestARackAsBrightAsThePage(t *testing.T) {
	s := scene{game: "standard", rows: midgame, rack: "AEINRS?"}
	img := s.draw().RGBA
	shot := mustLook(t, img)
	paper := medianPaper(shot.rack)
	tint := color.RGBA{uint8(paper[0]), uint8(paper[1]), uint8(paper[2] ^ 16), 255} // within two levels of brightness
	under := image.Rect(0, inPixels(shot.grid.frame()).Max.Y+4, img.Rect.Max.X, img.Rect.Max.Y)
	recolour(img, under, func(x, y int, old color.RGBA) color.RGBA {
		at := image.Pt(x, y)
		if !slices.ContainsFunc(shot.rack, func(c cell) bool { return at.In(inPixels(c.box).Inset(3)) }) {
			return tint
		}
		return old
	})
	s.check(t, mustLook(t, img).Resolve(s.rules(), nil))
}

func TestAGrainedBoard(t *testing.T) {
	s := scene{game: "standard", rows: midgame, rack: "AEINRST"}
	img := s.draw().RGBA
	grain := make([]byte, img.Rect.Dx()+img.Rect.Dy())
	_, _ = rand.NewChaCha8([32]byte{}).Read(grain)
	paint := func(x, y int, old color.RGBA) color.RGBA {
		shade := func(level uint8) uint8 { return level/8*7 + grain[(x+y/16)/2]/9 }
		return color.RGBA{shade(old.R), shade(old.G), shade(old.B), 255}
	}
	recolour(img, inPixels(mustLook(t, img).grid.frame()), paint)
	s.check(t, mustLook(t, img).Resolve(s.rules(), nil))

	// Grain on the page too may hide where the board ends, but not in silence.
	img = s.draw().RGBA
	recolour(img, img.Rect, paint)
	if p := mustLook(t, img).Resolve(s.rules(), nil); len(p.Warnings) == 0 {
		s.check(t, p)
	}
}

func TestALetterTakenForNoTileIsInDoubt(t *testing.T) {
	s := scene{game: "standard", rows: midgame}
	shot := mustLook(t, s.draw().RGBA)
	r := resolver{set: &s.rules().TileSet}
	if p := (&place{cell: shot.tiles()[0], choices: []choice{{game.NoTile, 0}, {1, 2 * sure}}}); !r.isInDoubt(p) {
		t.Error("a tile was dropped in silence")
	}
}

func TestCancellingStopsTheDecoder(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	data := encode(t, image.NewGray(image.Rect(0, 0, 100, 100)))
	if img, _ := decode(ctx, data); img != nil {
		t.Error("the picture was decoded")
	}
	if _, err := Read(ctx, "shot.png", data); !errors.Is(err, context.Canceled) || errors.Is(err, fault.ErrInput) {
		t.Errorf("got %v", err)
	}
}

func TestWarnings(t *testing.T) {
	covered := scene{game: "wwf", rows: midgame, rack: "AEINRST"}.draw()
	spot := inPixels(mustLook(t, covered.RGBA).grid.box(game.Square{Row: 7, Col: 5}))
	draw.Draw(covered, spot, image.NewUniform(color.RGBA{255, 0, 255, 255}), image.Point{}, draw.Src)
	unmarked := scene{game: "wwf", rows: midgame, rack: "AEINRST"}.screen()
	for _, row := range unmarked.Board {
		for i := range row {
			row[i].Bonus = ""
		}
	}
	for want, canvas := range map[string]*mockup.Canvas{
		"F8 (read as empty)": covered,
		"has 5 tiles, not 7": scene{game: "wwf", rows: midgame, rack: "AE..RST"}.draw(),
		"bonus squares":      mockup.Plain(0).Draw(unmarked),
		"no rack":            scene{game: "wwf", rows: midgame}.draw(),
		"--language swedish": scene{game: "wordfeud", language: "swedish", rows: []string{"RÄKSMÖRGÅS"}, rack: "BCJUVXY"}.draw(),
	} {
		shot := mustLook(t, canvas.RGBA)
		p := shot.Resolve(builtInRules(shot.Game, ""), nil)
		if got := slices.Concat(p.Warnings, p.RackWarnings); !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWordsSettleACloseCall(t *testing.T) {
	rules := builtInRules("", "")
	tile := func(name string) game.Tile { return game.Tile(slices.Index(rules.Alphabet.Names(), name) + 1) }
	r := resolver{set: &rules.TileSet, board: rules.NewBoard()}
	r.isWord = func(word []game.Tile) bool { return rules.Alphabet.Spell(word...) == "OX" }
	r.board.Set(game.Square{Col: 1}, tile("X"))
	for lead, want := range map[int]string{notAWord - 1: "O", notAWord + 1: "Q"} {
		p := &place{square: &game.Square{}, byLooks: []choice{{tile("Q"), 0}, {tile("O"), lead}}}
		r.used = [game.TileKinds]int{}
		r.reconsider(p, false)
		if got := rules.Alphabet.Name(p.choices[0].tile); got != want || !r.isInDoubt(p) {
			t.Errorf("with Q ahead by %d, got %s, want %s and a doubt", lead, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	whole := scene{game: "wordfeud", rows: midgame, rack: "AEINRST"}.draw().RGBA
	board := inPixels(mustLook(t, whole).grid.frame())
	tilted, noise, covered := image.NewRGBA(whole.Rect), image.NewGray(image.Rect(0, 0, 400, 400)), image.NewRGBA(whole.Rect)
	xdraw.NearestNeighbor.Transform(tilted, f64.Aff3{0.99, 0.12, 0, -0.08, 0.97, 40}, whole, whole.Rect, draw.Src, nil)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	copy(covered.Pix, whole.Pix)
	draw.Draw(covered, image.Rect(0, board.Max.Y-40, board.Max.X, board.Max.Y), image.White, image.Point{}, draw.Src)
	huge := encode(t, image.NewGray(image.Rect(0, 0, 1, 1)))
	binary.BigEndian.PutUint64(huge[16:], 8000<<32|6000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))

	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"text":      {[]byte("QUICKLY"), "not a PNG, JPEG or WebP"},
		"truncated": {encode(t, whole)[:2000], "damaged"},
		"huge":      {huge, "8000 by 6000 pixels"},
		"one pixel": {encode(t, image.NewGray(image.Rect(0, 0, 1, 1))), "no board"},
		"noise":     {encode(t, noise), "no board"},
		"tilted":    {encode(t, tilted), "photograph"},
		"no top":    {encode(t, whole.SubImage(image.Rect(0, board.Min.Y+40, 1e4, 1e4))), "cut off"},
		"no right":  {encode(t, whole.SubImage(image.Rect(0, 0, board.Max.X-20, 1e4))), "cut off"},
		"zoomed in": {encode(t, whole.SubImage(board.Inset(80))), "cut off"},
		"covered":   {encode(t, covered), "covered"},
	} {
		if _, err := Read(t.Context(), "shot.png", c.data); !errors.Is(err, fault.ErrInput) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	small := image.NewGray(image.Rect(0, 0, 9, 9))
	var file bytes.Buffer
	if err := jpeg.Encode(&file, small, nil); err != nil {
		f.Fatal(err)
	}
	f.Add(file.Bytes())
	f.Add(encode(f, small))
	f.Add([]byte("RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Read(t.Context(), "shot", data); err != nil && !errors.Is(err, fault.ErrInput) {
			t.Errorf("the file is not blamed for %v", err)
		}
	})
}

// FuzzCollage copies parts of a screenshot over others, so that most pictures still hold a board.
func FuzzCollage(f *testing.F) {
	screen := scene{game: "wordfeud", rows: midgame, rack: "AEINRS?"}.screen()
	screen.Side = 20
	whole := mockup.Plain(0).Draw(screen).RGBA
	f.Add([]byte{20, 90, 20, 180, 90, 50})
	f.Fuzz(func(t *testing.T, parts []byte) {
		img := &image.RGBA{Pix: slices.Clone(whole.Pix), Stride: whole.Stride, Rect: whole.Rect}
		for ; len(parts) >= 6; parts = parts[6:] {
			point := func(i int) image.Point { return image.Pt(2*int(parts[i]), 2*int(parts[i+1])) }
			draw.Draw(img, image.Rectangle{Max: point(4)}.Add(point(2)), whole, point(0), draw.Src)
		}
		if shot, err := look(img); err == nil {
			if p := shot.Resolve(builtInRules(shot.Game, ""), nil); len(p.Doubts) > 0 && len(p.Warnings) == 0 {
				t.Error("doubts without a warning")
			}
		}
	})
}

// FuzzLook repeats the bytes over a picture, which makes stripes and grids of all kinds.
func FuzzLook(f *testing.F) {
	f.Add(uint8(127), uint8(127), append(make([]byte, 15), 255))
	f.Fuzz(func(_ *testing.T, width, height uint8, pattern []byte) {
		img := image.NewRGBA(image.Rect(0, 0, 2*int(width)+2, 2*int(height)+1))
		for i := 0; i < len(img.Pix) && len(pattern) > 0; i++ {
			img.Pix[i] = pattern[i%img.Stride/4%len(pattern)] ^ pattern[i/img.Stride%len(pattern)]
		}
		if shot, err := look(img); err == nil {
			shot.Resolve(builtInRules(shot.Game, ""), nil)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	s := scene{game: "wordfeud", rows: slices.Concat(midgame, midgame), rack: "AEINRST"}
	screen := s.screen()
	screen.Side = 72
	data := encode(b, mockup.Plain(0).Draw(screen).RGBA)
	for b.Loop() {
		shot, err := Read(b.Context(), "", data)
		if err != nil {
			b.Fatal(err)
		}
		shot.Resolve(s.rules(), nil)
	}
}
