// Site writes the page as static files, with the engine as WebAssembly. Run it inside the repository.
package main

import (
	"flag"
	"fmt"
	"os"

	"example.com/bestmove/internal/app/site"
	"example.com/bestmove/internal/word/format/properties"
)

// number reads a flag as the command line does: flag.IntVar would take 0100 for octal.
func number(target *int) func(string) error {
	return func(text string) (err error) {
		*target, err = properties.ParseInt(text)
		return err
	}
}

func main() {
	var options site.Options
	flag.Func("offer", "offer the word list in `FILE` besides the built-in ones; may be repeated", func(path string) error {
		options.Offered = append(options.Offered, path)
		return nil
	})
	flag.StringVar(&options.Dictionary, "dictionary", "", "start with the word list in `FILE`")
	flag.Func("iterations", "start with an effort of `N` iterations", number(&options.Iterations))
	flag.Func("max-iterations", "offer at most `N` iterations", number(&options.MaxIterations))
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./cmd/site [flags] DIR")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() != 1 || options.Iterations < 0 || options.MaxIterations < 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := site.Write(flag.Arg(0), options); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}
