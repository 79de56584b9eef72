// Command bestmove finds the best move in a crossword tile game, or in a game of five dice.
package main

import (
	"os"
	"runtime"

	"example.com/bestmove/internal/app/cli"
)

func main() {
	// A cached index lies outside the heap, which is then so small that the collector would run every few MB.
	// These untouched pages give it room, where a higher GOGC would multiply the large heaps too.
	room := make([]byte, 16<<20)
	status := cli.Main()
	runtime.KeepAlive(room)
	os.Exit(status)
}
