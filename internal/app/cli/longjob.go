package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"example.com/bestmove/internal/base/atomicfile"
	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/shard"
)

// saveInterval is the most work that a kill or a power cut can cost.
const saveInterval = 15 * time.Second

// savable is a training or a match: games whose sums can be saved, taken up again and merged.
type savable[W any] interface {
	Encode() []byte
	Fingerprint() string
	Progress(shard.Shard) (played, all int)
	Resume(saved W, part shard.Shard) error
	Merge(other W) error
}

type decoder[W any] func(name string, data []byte) (W, error)

// selfPlayFlags are the flags of the commands that play many games.
type selfPlayFlags struct {
	gameFlags
	games, seed, threads int
	shard                shard.Shard
	out                  string
	asJSON               bool
}

func (f *selfPlayFlags) register(cmd *cobra.Command) {
	f.gameFlags.register(cmd)
	flags := cmd.Flags()
	flags.Var(number(&f.seed, math.MinInt, math.MaxInt), "seed", "deal other games; the same `N` repeats a run")
	addThreadsFlag(cmd, &f.threads)
	flags.Var(shardValue{&f.shard}, "shard", "play only part `I/N` of the games, counted from 1, and save it for merging")
	allowInSettings(cmd, "seed")
	addJSONFlag(cmd, &f.asJSON)
}

type shardValue struct{ target *shard.Shard }

func (v shardValue) Type() string { return "I/N" }

func (v shardValue) String() string {
	if v.target.IsWhole() {
		return ""
	}
	return v.target.String()
}

func (v shardValue) Set(text string) (err error) {
	*v.target, err = shard.Parse(text)
	return err
}

// A longJob plays games under a progress bar, and keeps them in a file from which a later run goes on.
type longJob[W savable[W]] struct {
	work   W
	shard  shard.Shard
	path   string // empty to keep nothing
	decode decoder[W]
	// play calls tick whenever the work has grown and may be saved.
	play func(ctx context.Context, tick func() error) error
}

func (j longJob[W]) run(cmd *cobra.Command) error {
	isKept := j.path != "" && !atomicfile.IsStream(j.path) // a pipe or a device is written once, at the end
	if isKept {
		release, err := atomicfile.Lock(j.path)
		if err != nil {
			return err
		}
		defer release()
		if err := j.resume(cmd); err != nil {
			return err
		}
		if err := j.save(); err != nil { // better to learn now that there is no room for it
			return err
		}
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM) // how a cluster ends a job
	defer stop()
	bar, saved := newProgress(cmd), time.Now()
	err := j.play(ctx, func() error {
		played, all := j.work.Progress(j.shard)
		bar.show(float64(played)/float64(all), grouped(played)+" of "+counted(all, "game"))
		if !isKept || time.Since(saved) < saveInterval {
			return nil
		}
		saved = time.Now()
		return j.save()
	})
	bar.clear()
	if saveErr := j.save(); saveErr != nil {
		return saveErr
	}
	switch {
	case err == nil || ctx.Err() == nil:
		return err
	case !isKept:
		return errInterrupted
	}
	return fmt.Errorf("%w: the games so far are in %s, and the same command goes on from there", errInterrupted, j.path)
}

func (j longJob[W]) save() error {
	if j.path == "" {
		return nil
	}
	return atomicfile.Write(j.path, j.work.Encode())
}

// resume never lets other work, or a file of another kind, be overwritten.
func (j longJob[W]) resume(cmd *cobra.Command) error {
	file, err := readLargeFile(j.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	saved, err := j.decode(file.Name, file.Data)
	if err != nil {
		return fault.Input("%w; remove it, or choose another --out", err)
	}
	if err := j.work.Resume(saved, j.shard); err != nil {
		return fault.At(j.path, 0, "cannot go on from here, as %w; remove it, or choose another --out", err)
	}
	played, all := j.work.Progress(j.shard)
	tell(cmd, "note", "%s already has %s of %s", j.path, grouped(played), counted(all, "game"))
	return nil
}

// mergeFiles adds up the shards in one or more files.
func mergeFiles[W savable[W]](cmd *cobra.Command, paths []string, decode decoder[W]) (merged W, err error) {
	for i, path := range paths {
		file, err := readInputUpTo(cmd, path, largeFileSize)
		if err != nil {
			return merged, err
		}
		if file == nil {
			return merged, fault.Input("a file's name is empty")
		}
		work, err := decode(file.Name, file.Data)
		if err != nil {
			return merged, err
		}
		if i == 0 {
			merged = work
		} else if err := merged.Merge(work); err != nil {
			return merged, fault.At(path, 0, "cannot be merged with %s, as %w", paths[0], err)
		}
	}
	return merged, nil
}
