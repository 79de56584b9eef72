package site

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
)

const (
	module = "example.com/bestmove"
	// engineFile is gzipped, as not every host compresses. Named .gz, some would unpack it on the way.
	engineFile = "engine.bin"
)

func (site files) addEngine() error {
	dir, err := os.MkdirTemp("", "engine")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	built := filepath.Join(dir, "engine.wasm")
	target := []string{"GOOS=js", "GOARCH=wasm"}
	if _, err := goTool(target, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built, module+"/cmd/engine"); err != nil {
		return err
	}
	goRoot, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return err
	}
	if site["wasm_exec.js"], err = os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js")); err != nil {
		return err
	}
	engine, err := os.ReadFile(built)
	site[engineFile] = pack(engine)
	return err
}

func pack(content []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(content) // a buffer does not fail
	_ = packer.Close()
	return packed.Bytes()
}

func goTool(environment []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	var complaints strings.Builder
	cmd.Env, cmd.Stderr = append(os.Environ(), environment...), &complaints
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}
