package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/properties"
)

const (
	settingsFile = "settings.properties"
	// settingsKey is the annotation that holds a flag's key.
	settingsKey = "settings-key"
)

// allowInSettings lets the settings file give these flags, under their names with _ for -.
// That is all it takes to add a key: the flag's value checks it, and commands without the flag pass it over.
func allowInSettings(cmd *cobra.Command, flags ...string) {
	for _, name := range flags {
		cmd.Flag(name).Annotations = map[string][]string{settingsKey: {strings.ReplaceAll(name, "-", "_")}}
	}
}

// knownKeys lists the keys of every command, as all share one settings file.
func knownKeys(root *cobra.Command) []string {
	var keys []string
	for _, cmd := range commandsUnder(root) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { keys = append(keys, flag.Annotations[settingsKey]...) })
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// loadSettings reads the named file or, with no name, the one in the working folder if it is there.
func loadSettings(cmd *cobra.Command, name string) ([]properties.Setting, error) {
	if name == "" {
		if name = findProperties(cmd, settingsFile, "."); name == "" {
			return nil, nil
		}
	}
	file, err := readInput(cmd, name)
	if err != nil {
		return nil, err
	}
	settings, warnings, err := properties.ReadSettings(textfile.File(*file), knownKeys(cmd.Root()))
	for _, warning := range warnings {
		tell(cmd, "warning", "%s", warning)
	}
	return settings, err
}

// openFlag is the flag that a setting stands for, if the command has it and the user did not give it.
func openFlag(cmd *cobra.Command, setting properties.Setting) *pflag.Flag {
	flag := cmd.Flag(strings.ReplaceAll(setting.Key, "_", "-"))
	if flag == nil || flag.Changed || flag.Annotations[settingsKey] == nil {
		return nil
	}
	return flag
}

func applySetting(flag *pflag.Flag, setting properties.Setting) error {
	value := setting.Value
	if _, isPath := flag.Value.(pathValue); isPath {
		value = setting.Path()
	}
	if err := flag.Value.Set(value); err != nil {
		return setting.Errorf("%w", err)
	}
	return nil
}

// findFile is the file's path in the first folder that has it, or "".
func findFile(name string, folders ...string) string {
	for _, folder := range folders {
		if _, err := os.Lstat(filepath.Join(folder, name)); !errors.Is(err, fs.ErrNotExist) {
			return filepath.Join(folder, name)
		}
	}
	return ""
}

// findProperties is findFile for a name to which Notepad may have added a .txt, which Windows hides.
func findProperties(cmd *cobra.Command, name string, folders ...string) string {
	found := cmp.Or(findFile(name, folders...), findFile(name+".txt", folders...))
	if strings.HasSuffix(found, ".txt") {
		tell(cmd, "note", "%s is taken for %s", found, name)
	}
	return found
}
