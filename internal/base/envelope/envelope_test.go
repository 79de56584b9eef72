package envelope

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"testing"

	"example.com/bestmove/internal/base/fault"
)

var format = Format{Kind: "sample", Version: 2}

func TestAFileOpensOnlyWhole(t *testing.T) {
	data := format.Seal("two\nlines", binary.AppendVarint(binary.AppendVarint(nil, 5), -300))
	var header string
	body, err := format.Open("f", data, &header)
	if err != nil || header != "two\nlines" || body.Next(0, 9) != 5 || body.Next(-300, 0) != -300 || !body.Sound() || body.Left() != 0 {
		t.Fatalf("header %q, error %v", header, err)
	}
	if body.Next(0, 9); body.Sound() {
		t.Error("reading past the end went unnoticed")
	}
	for at := range data {
		changed := bytes.Clone(data)
		changed[at] ^= 1
		for _, bad := range [][]byte{changed, data[:at]} {
			if _, err := format.Open("f", bad, &header); !errors.Is(err, fault.ErrInput) {
				t.Errorf("%q: got %v", bad, err)
			}
		}
	}
}

func TestANumberOutOfRangeSpoilsTheBody(t *testing.T) {
	body, _ := format.Open("f", format.Seal(0, binary.AppendVarint(nil, 10)), new(int))
	if got := body.Next(1, 9); got != 1 || body.Sound() {
		t.Errorf("got %d, sound %v", got, body.Sound())
	}
}

func TestOlderVersionsOpenAndNewerDoNot(t *testing.T) {
	if _, err := format.Open("f", Format{"sample", 1}.Seal(0, nil), new(int)); err != nil {
		t.Error(err)
	}
	if _, err := format.Open("f", Format{"sample", 3}.Seal(0, nil), new(int)); err == nil || !strings.Contains(err.Error(), "version 3") {
		t.Errorf("got %v", err)
	}
}
