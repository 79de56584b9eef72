package cgp

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/base/textfile"
	"example.com/bestmove/internal/word/game"
)

// defaultExchangeBag is what a reader assumes where etl is left out.
const defaultExchangeBag = 7

// An Operation is an opcode and its operands, like "lex" and "NWL23".
type Operation struct{ Code, Value string }

// Operations are kept in their order, known or not.
type Operations []Operation

// Get is the value of the first operation with this opcode, or "". The rules
// are named by bdn (board), ld (letter distribution), lex, var and bb (bingo).
func (o Operations) Get(code string) string {
	for _, operation := range o {
		if operation.Code == code {
			return operation.Value
		}
	}
	return ""
}

// Has reports whether there is an operation with this opcode.
func (o Operations) Has(code string) bool { return len(o.Without(code)) < len(o) }

// Without is a copy less the operations with this opcode.
func (o Operations) Without(code string) Operations {
	return slices.DeleteFunc(slices.Clone(o), func(operation Operation) bool { return operation.Code == code })
}

// With is a copy with one more operation, unless its value is empty.
func (o Operations) With(code, value string) Operations {
	if value == "" {
		return o
	}
	return append(slices.Clip(o), Operation{code, value})
}

// Amend sets the limit of the count from mcnz, and the tiles that an exchange needs from etl.
func (o Operations) Amend(ending *game.Ending) error {
	for i, field := range []*int{ending.Limit(), &ending.ExchangeBag} {
		code := []string{"mcnz", "etl"}[i]
		if !o.Has(code) {
			continue
		}
		value, err := strconv.Atoi(o.Get(code))
		if err != nil || value < 1 {
			return fault.Input("CGP: %s must be a number of at least 1, not %s", code, textfile.Quote(o.Get(code)))
		}
		*field = value
	}
	return nil
}

// WithEnding adds mcnz and etl where the ending is not each of those that a reader may assume.
func (o Operations) WithEnding(ending game.Ending, assumed ...game.Ending) Operations {
	o = slices.Clip(o)
	for _, other := range assumed {
		if bag := cmp.Or(ending.ExchangeBag, defaultExchangeBag); bag != cmp.Or(other.ExchangeBag, defaultExchangeBag) && !o.Has("etl") {
			o = append(o, Operation{"etl", strconv.Itoa(bag)})
		}
		if limit := *ending.Limit(); limit != *other.Limit() && !o.Has("mcnz") {
			o = append(o, Operation{"mcnz", strconv.Itoa(cmp.Or(limit, game.Stalemate))})
		}
	}
	return o
}
