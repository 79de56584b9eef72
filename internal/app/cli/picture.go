package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/format/picture"
	"example.com/bestmove/solve"
)

// pictureEndings include those that cannot be read, so that the message is about that.
var pictureEndings = strings.Fields(".png .jpg .jpeg .webp .heic .avif .gif .bmp .tif .tiff")

// namesPicture goes by the first argument's ending or, if it stands alone, by what it holds.
func namesPicture(args []string) bool {
	switch {
	case len(args) == 0:
		return false
	case slices.Contains(pictureEndings, strings.ToLower(filepath.Ext(args[0]))):
		return true
	case len(args) > 1:
		return false
	case args[0] == standardInput:
		return true
	}
	if info, err := os.Stat(args[0]); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, _ := textfile.ReadUpTo(args[0], picture.MaxSize) // reading it in earnest tells what is wrong
	return picture.Is(file.Data)
}

// readPicture takes the arguments PICTURE [RACK]. The picture's game beats that of a settings file.
func (f *positionFlags) readPicture(cmd *cobra.Command, args []string) (err error) {
	if len(args) > 2 || f.isRecorded() || f.source.Turn != 0 || cmd.Flags().Changed("bonus") || cmd.Flags().Changed("start") {
		return usageError(cmd, "a picture gives the board, its bonus squares and the rack; only another rack may follow it")
	}
	if len(args) == 2 {
		if namesPicture(args[1:]) {
			return usageError(cmd, "give one picture at a time")
		}
		if f.source.Rack, err = readRack(args[1]); err != nil {
			return err
		}
	}
	file, err := readInputUpTo(cmd, args[0], picture.MaxSize)
	if err != nil {
		return err
	}
	if f.source.Picture, err = solve.ReadPicture(cmd.Context(), *file); err != nil {
		return err
	}
	f.bonus, f.config.Start = "", ""
	if seen := f.source.Config().Game; seen != "" && !cmd.Flags().Changed("game") {
		f.config.Game = seen
	}
	return nil
}
