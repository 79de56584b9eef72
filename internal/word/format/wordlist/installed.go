package wordlist

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// FindInstalled is the path of a spelling dictionary on this computer, or "". Plain is the name of
// the language's list in /usr/share/dict, and locale that of its Hunspell dictionary, as de_DE.
// The variable DICPATH, if set, lists the folders to search.
func FindInstalled(plain, locale string) string {
	folders := filepath.SplitList(os.Getenv("DICPATH"))
	if len(folders) == 0 {
		folders = dictionaryFolders(runtime.GOOS)
	}
	code, _, _ := strings.Cut(locale, "_")
	for _, name := range []string{plain, locale + "*.dic", code + ".dic", code + "_*.dic", code + "-*.dic"} {
		for _, folder := range folders {
			paths, _ := filepath.Glob(filepath.Join(folder, name)) // an odd folder holds none
			for _, path := range paths {
				if isFile(path) {
					return path
				}
			}
		}
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path) // follows links, as /usr/share/dict has
	return err == nil && info.Mode().IsRegular()
}

// dictionaryFolders are patterns for those of the system, of LibreOffice, and of the extensions that its user added.
func dictionaryFolders(system string) []string {
	home, _ := os.UserHomeDir()
	settings, _ := os.UserConfigDir()
	var folders, offices []string
	profile := "LibreOffice"
	switch system {
	case "windows":
		offices = []string{os.Getenv("ProgramFiles") + "/LibreOffice*/share", os.Getenv("ProgramFiles(x86)") + "/LibreOffice*/share"}
	case "darwin":
		folders = []string{home + "/Library/Spelling", "/Library/Spelling"}
		offices = []string{"/Applications/LibreOffice.app/Contents/Resources"}
	default:
		folders = []string{"/usr/share/dict", "/usr/share/hunspell", "/usr/share/myspell", "/usr/local/share/hunspell"}
		offices, profile = []string{"/usr/lib*/libreoffice/share", "/opt/libreoffice*/share"}, "libreoffice"
	}
	extensions := []string{filepath.Join(settings, profile, "4/user/uno_packages/cache/uno_packages/*/*")}
	for _, office := range offices {
		extensions = append(extensions, office+"/extensions/dict-*")
	}
	for _, extension := range extensions {
		folders = append(folders, extension, extension+"/*")
	}
	return folders
}
