package wordgraph

import (
	"bytes"
	"errors"
)

const (
	dawgHeader = 21 // bytes before the alphabet
	dawgArc    = 7
)

// ReadDAWG reads a lexicon of Quackle. Version 1 starts with
//
//	1 | hash (16 bytes) | words (3) | letters (1) | each letter and a space
//
// and version 0 has no header. Then come arcs, big-endian, of which the second is the root:
//
//	next (3 bytes) | unused, last, letter from 0 (6 bits) | playability (3 bytes)
//
// A word ends where the playability is not 0. Version 0 marks it with the letter's highest bit.
func ReadDAWG(data []byte) (*Graph, error) {
	switch {
	case len(data) > 0 && data[0] == 0:
		return readDAWGArcs(data, nil)
	case len(data) < dawgHeader || data[0] != 1:
		return nil, errors.New("this is no lexicon of Quackle, or it is damaged")
	}
	parts := bytes.SplitN(data[dawgHeader:], []byte(" "), int(data[dawgHeader-1])+1)
	if len(parts) < 2 {
		return nil, errDamaged
	}
	var letters []string
	for _, letter := range parts[:len(parts)-1] {
		letters = append(letters, string(bytes.ToUpper(letter)))
	}
	return readDAWGArcs(parts[len(parts)-1], letters)
}

func readDAWGArcs(data []byte, letters []string) (*Graph, error) {
	if len(data)%dawgArc != 0 {
		return nil, errDamaged
	}
	arcs := make([]arc, len(data)/dawgArc)
	for i := range arcs {
		b := data[i*dawgArc:]
		a := arc{b[3]&63 + 1, b[4]|b[5]|b[6] != 0, b[3]&64 != 0, int(b[0])<<16 | int(b[1])<<8 | int(b[2])}
		if letters == nil {
			a.letter, a.accepts = b[3]&31+1, b[3]&32 != 0
		}
		arcs[i] = a
	}
	return newGraph(arcs, 1, letters)
}
