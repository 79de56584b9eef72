package cli

import "runtime/debug"

// release is set by a build with -ldflags "-X example.com/bestmove/internal/app/cli.release=v1.2.3".
var release string

// version is the release, or else what the go command recorded about the build.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
