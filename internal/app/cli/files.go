package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/poll"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/solve"
)

const (
	standardInput = "-"
	largeFileSize = 256 << 20
)

// readFile is nil for an empty path.
func readFile(path string) (*textfile.File, error) {
	if path == "" {
		return nil, nil
	}
	file, err := textfile.Read(path)
	return &file, err
}

// readLargeFile is readFile for tables of leave values, which run to many megabytes.
func readLargeFile(path string) (*textfile.File, error) {
	if path == "" {
		return nil, nil
	}
	file, err := textfile.ReadUpTo(path, largeFileSize)
	return &file, err
}

// readInput is readFile, with "-" for standard input.
func readInput(cmd *cobra.Command, path string) (*solve.File, error) {
	return readInputUpTo(cmd, path, textfile.MaxSize)
}

func readInputUpTo(cmd *cobra.Command, path string, limit int) (*solve.File, error) {
	if path == "" {
		return nil, nil
	}
	file, err := poll.Await(cmd.Context(), func() (textfile.File, error) {
		if path == standardInput {
			return textfile.ReadFrom("standard input", cmd.InOrStdin(), limit)
		}
		return textfile.ReadUpTo(path, limit)
	})
	return (*solve.File)(&file), err
}

// readRack takes the tiles as they are, or from a file: outside brackets no tile has a dot or a slash in it.
func readRack(argument string) (string, error) {
	if !strings.ContainsAny(argument, `./\`) || strings.Contains(argument, "[") {
		return argument, nil
	}
	file, err := textfile.Read(argument)
	if err != nil {
		return "", fault.Input("the rack is neither tiles nor a file: %w", err)
	}
	lines, err := file.Lines()
	if err != nil {
		return "", err
	}
	rack := ""
	for _, line := range lines {
		if strings.TrimSpace(line.Text) == "" {
			continue
		}
		if rack != "" {
			return "", file.Errorf(line.Number, "a rack is one line of tiles; the arguments are BOARD BONUS RACK")
		}
		rack = line.Text
	}
	if rack == "" {
		return "", file.Errorf(0, "there are no tiles; write ? for a blank")
	}
	if strings.HasSuffix(rack, " ") { // unlike in quotes, nobody can see it
		return "", file.Errorf(0, "the rack ends in a space, which may be a blank or a slip: write ? for a blank, or remove it")
	}
	return rack, nil
}
