package leave

import (
	"encoding/binary"
	"math"

	"example.com/bestmove/internal/base/envelope"
)

// A leaves file has the table's Origin for its header. Its body is the number of
// terms, then for each the distance from the last group's number, and the weight.
var format = envelope.Format{Kind: "leaves", Version: 1}

// Encode is the table as a leaves file.
func (t *Table) Encode() []byte { return format.Seal(t.origin, AppendTerms(nil, t.terms)) }

// Decode reads a leaves file, and calls it name in errors.
func Decode(name string, data []byte) (*Table, error) {
	var origin Origin
	body, err := format.Open(name, data, &origin)
	if err != nil {
		return nil, err
	}
	if !origin.Valid() {
		return nil, format.Damaged(name)
	}
	terms := ReadTerms(body, NewNumbering(len(origin.Letters)))
	if !body.Sound() || body.Left() > 0 {
		return nil, format.Damaged(name)
	}
	return NewTable(origin, terms), nil
}

// AppendTerms adds terms to the body of a file.
func AppendTerms(body []byte, terms []Term) []byte {
	body = binary.AppendVarint(body, int64(len(terms)))
	last := int32(0)
	for _, term := range terms {
		body = binary.AppendVarint(binary.AppendVarint(body, int64(term.Group-last)), int64(term.Weight))
		last = term.Group
	}
	return body
}

// ReadTerms reads what AppendTerms wrote. The terms are fit for NewTable if the body is still sound.
func ReadTerms(body *envelope.Body, numbering *Numbering) []Term {
	terms := make([]Term, body.Next(0, int64(body.Left()/2)))
	group, highest := int64(0), int64(numbering.Count(numbering.Longest())-1)
	for i := range terms {
		group += body.Next(1, highest-group)
		terms[i] = Term{int32(group), int32(body.Next(math.MinInt32, math.MaxInt32))}
	}
	return terms
}
