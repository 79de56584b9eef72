package cli

import (
	"cmp"
	"path/filepath"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/internal/word/setup"
	"example.com/bestmove/solve"
)

// inMemory reads all of the game's files. Their names lose their folders, as the page shows them.
func (f *gameFlags) inMemory() (solve.Config, error) {
	config, filesErr := f.readFiles()
	words, wordsErr := readLargeFile(config.WordsPath)
	language := setup.Choices{Language: config.Language, Words: wordListAt(config.WordsPath), WordList: config.WordList}.LanguageName()
	named, nameErr := preset.Find(config.Game, language)
	config.Game, config.Language, config.Words = named.Game.Name, named.Language.Name, (*solve.File)(words)
	if wordlist.AffixesOf(config.WordsPath) == "" { // a Hunspell dictionary is two files, and is read from disk
		config.WordsPath = ""
	}
	for _, file := range []*solve.File{config.Bonus, config.Scores, config.Tiles, config.Leaves, config.Words, config.Include, config.Exclude} {
		if file != nil {
			file.Name = filepath.Base(file.Name)
		}
	}
	return config, cmp.Or(nameErr, filesErr, wordsErr)
}

func readWhole(path string) ([]byte, error) {
	file, err := readLargeFile(path)
	if err != nil {
		return nil, err
	}
	return file.Data, nil
}

// offeredLists are the files that are in the folder of dictionaries now.
func (f *gameFlags) offeredLists() ([]api.WordList, error) {
	paths, err := f.ownLists()
	if err == nil && len(paths) == 0 && f.dictionaries != "" {
		err = fault.At(f.dictionaries, 0, "the folder holds no word list")
	}
	var lists []api.WordList
	for _, path := range paths {
		list := api.WordList{Name: filepath.Base(path), Read: func() ([]byte, error) { return readWhole(path) }}
		if wordlist.AffixesOf(path) != "" {
			list.Path = path
		}
		lists = append(lists, list)
	}
	return lists, err
}
