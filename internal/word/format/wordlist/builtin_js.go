package wordlist

import "errors"

// Fetch gives a built-in list by its file name, NAME.txt.gz, and may block. A browser
// loads only the lists that are chosen, so none is embedded.
var Fetch = func(string) ([]byte, error) { return nil, errors.New("there is no way to fetch a built-in word list") }

func readBuiltIn(file string) ([]byte, error) { return Fetch(file) }
