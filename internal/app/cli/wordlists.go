package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/format/wordlist"
	"example.com/bestmove/solve"
)

const listsFolder = "dictionaries"

var (
	// listEndings may follow a list's name. Text comes first, as it may have definitions.
	listEndings = []string{"", ".txt", ".kwg", ".kbwg", ".dawg", ".dic", ".txt.gz", ".gz", ".zip", ".json", ".csv"}
	// companions are what other programs keep beside their lists.
	companions = []string{".aff", ".klv", ".klv2", ".wmp", ".gaddag", ".kad", ".leaves"}
)

// homeFolder holds what the user keeps for all games. It is "" on a system that has no such place.
func homeFolder() string {
	if folder := os.Getenv("BESTMOVE_HOME"); folder != "" {
		return folder
	}
	if folder, err := os.UserConfigDir(); err == nil {
		return filepath.Join(folder, "bestmove")
	}
	return ""
}

// ownLists are the paths of the files in the user's folder of dictionaries, less hidden ones and READMEs.
func (f *gameFlags) ownLists() (paths []string, err error) {
	folder := f.dictionaries
	if folder == "" {
		folder = findFile(listsFolder, filepath.Dir(f.settings), ".", homeFolder())
	}
	entries, err := os.ReadDir(folder)
	if err != nil && f.dictionaries != "" {
		return nil, fault.Input("the folder of dictionaries: %w", err)
	}
	for _, entry := range entries {
		name, path := strings.ToLower(entry.Name()), filepath.Join(folder, entry.Name())
		info, err := os.Stat(path) // follows links, as /usr/share/dict has
		if err == nil && info.Mode().IsRegular() && name[0] != '.' && !strings.HasPrefix(name, "readme") && !slices.Contains(companions, filepath.Ext(name)) {
			paths = append(paths, path)
		}
	}
	return paths, nil
}

// listCalled is the path of the list with that name, in either case, or "".
func listCalled(name string, paths []string) string {
	for _, ending := range listEndings {
		for _, path := range paths {
			if strings.EqualFold(filepath.Base(path), name+ending) {
				return path
			}
		}
	}
	return ""
}

// chooseList takes --dictionary as a file or else as a name, and then what a record named, in config.WordList.
// A name is that of one of the user's dictionaries, or of a built-in list.
func (f *gameFlags) chooseList(config *solve.Config) error {
	if config.RulesOnly {
		return nil
	}
	if f.dictionary != "" {
		folder := filepath.Dir(f.dictionary)
		info, err := os.Stat(f.dictionary)
		if config.WordsPath = f.dictionary; err == nil && !info.IsDir() || folder != "." && folder != filepath.Dir(f.settings) {
			return nil
		}
		config.WordList = filepath.Base(f.dictionary)
	}
	paths, _ := f.ownLists() // a folder that is gone must not stop a game that needs none of it
	builtIn, isBuiltIn := wordlist.FindBuiltIn(config.WordList)
	switch path := listCalled(config.WordList, paths); {
	case path != "":
		config.WordsPath = path
	case isBuiltIn:
		config.WordsPath, config.WordList = "", builtIn.Name
	case f.dictionary != "":
		if _, err := os.Stat(f.dictionary); errors.Is(err, fs.ErrNotExist) {
			return fault.At(f.dictionary, 0, `%w, and no word list has that name; "bestmove games" lists the built-in ones`, errors.Unwrap(err))
		}
	default:
		config.WordsPath = listInLanguage(config.Language, paths)
	}
	return nil
}

// listInLanguage goes by the names of the files, for a language that has no built-in list.
func listInLanguage(name string, paths []string) string {
	chosen, err := preset.Find("", name)
	if _, isBuiltIn := wordlist.FindBuiltIn(chosen.Language.Name); err != nil || isBuiltIn {
		return ""
	}
	for _, path := range slices.Backward(paths) { // the latest edition
		if language, _ := preset.LanguageOf(filepath.Base(path)); language == chosen.Language {
			return path
		}
	}
	return ""
}

// wordList adds the line that names an answer's words.
func (p *page) wordList(list solve.WordList) {
	text := list.Name
	if list.BuiltIn {
		text += " (built in, unofficial)"
	}
	if len(list.Struck) > 0 {
		text += "; struck: " + strings.Join(list.Struck, " ")
	}
	if len(list.Allowed) > 0 {
		text += "; allowed: " + strings.Join(list.Allowed, " ")
	}
	p.line("%s", p.paint(faint, printable("Word list: "+text)))
}
