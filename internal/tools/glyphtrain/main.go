// Glyphtrain trains the network of package glyph on squares that package mockup
// draws. `go generate` in glyph's folder installs the fonts and runs it; with
// GOEXPERIMENT=simd on amd64 that takes ten minutes, and without it far longer.
//
//	glyphtrain [-samples N] [-epochs N] FONTS WEIGHTS
package main

import (
	"flag"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"regexp"

	"example.com/bestmove/internal/tools/mockup"
	"example.com/bestmove/internal/word/format/picture/glyph"
)

func main() {
	count := flag.Int("samples", 400_000, "squares to draw")
	epochs := flag.Int("epochs", 3, "passes over them")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: glyphtrain [-samples N] [-epochs N] FONTS WEIGHTS")
	}
	fonts, err := readFonts(os.DirFS(flag.Arg(0)))
	if err != nil || len(fonts) == 0 {
		log.Fatalf("no fonts in %s: %v", flag.Arg(0), err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	samples := drawSamples(random, fonts, *count)
	log.Printf("drew %d squares in %d fonts", len(samples), len(fonts))
	network := train(random, samples, *epochs).quantise()
	report(network, drawSamples(random, fonts, 4000))
	if err := os.WriteFile(flag.Arg(1), network.Encode(), 0o644); err != nil {
		log.Fatal(err)
	}
}

var upright = regexp.MustCompile(`_[4-8]00[A-Za-z]+\.ttf$`)

func readFonts(folder fs.FS) (fonts []*mockup.Font, err error) {
	err = fs.WalkDir(folder, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !upright.MatchString(path) {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		if err != nil {
			return err
		}
		font, err := mockup.ParseFont(data)
		fonts = append(fonts, font)
		return err
	})
	return fonts, err
}

// report tries the integer network on squares that it has not seen.
func report(network *glyph.Network, samples []sample) {
	var asked, right [len(questions)]int
	for _, s := range samples {
		reading := network.Read(&glyph.Patch{Ink: s.ink})
		for q, costs := range []glyph.Costs{reading.Face, reading.Mark, reading.Digit} {
			if s.answers[q] != unasked {
				asked[q]++
				if costs.Best() == questions[q][s.answers[q]] {
					right[q]++
				}
			}
		}
	}
	log.Printf("of %v new faces, marks and digits, %v were read right", asked, right)
}
