// Command bestmove finds the best move in a crossword tile game, or in a game of five dice.
package main

import (
	"os"

	"example.com/bestmove/internal/app/cli"
)

func main() { os.Exit(cli.Main()) }
