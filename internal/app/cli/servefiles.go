package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"example.com/bestmove/internal/app/api"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/solve"
)

// inMemory reads all of the game's files. Their names lose their folders, as the page shows them.
func (f *gameFlags) inMemory() (solve.Config, error) {
	named, nameErr := preset.Find(f.config.Game, f.config.Language)
	config, filesErr := f.readFiles()
	words, wordsErr := readLargeFile(f.dictionary)
	config.Game, config.Language, config.Words, config.WordsPath = named.Game.Name, named.Language.Name, (*solve.File)(words), ""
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

// wordListsIn lists the files that are in the folder now, less hidden ones and READMEs.
func wordListsIn(folder string) ([]api.WordList, error) {
	if folder == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fault.Input("the folder of dictionaries: %w", err)
	}
	var lists []api.WordList
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		info, err := os.Stat(path) // follows links, as /usr/share/dict has
		if err == nil && info.Mode().IsRegular() && name[0] != '.' && !strings.HasPrefix(strings.ToUpper(name), "README") {
			lists = append(lists, api.WordList{Name: name, Read: func() ([]byte, error) { return readWhole(path) }})
		}
	}
	if len(lists) == 0 {
		return nil, fault.At(folder, 0, "the folder holds no word list")
	}
	return lists, nil
}
