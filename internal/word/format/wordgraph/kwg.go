package wordgraph

import (
	"encoding/binary"
	"math"
)

// ReadKWG reads a Kurnia Word Graph. Each arc is 32 bits, little-endian:
//
//	letter (8) | accepts (1) | last (1) | next (22)
//
// Arc 0 leads to the words, and arc 1 to their GADDAG, which is not needed.
func ReadKWG(data []byte) (*Graph, error) {
	return readKurnia(data, func(bits uint32) arc {
		return arc{uint8(bits >> 24), bits&(1<<23) != 0, bits&(1<<22) != 0, int(bits & (1<<22 - 1))}
	})
}

// ReadKBWG reads the big kind of KWG:
//
//	next (24) | accepts (1) | last (1) | letter (6)
func ReadKBWG(data []byte) (*Graph, error) {
	return readKurnia(data, func(bits uint32) arc {
		return arc{uint8(bits & 63), bits&128 != 0, bits&64 != 0, int(bits >> 8)}
	})
}

func readKurnia(data []byte, unpack func(uint32) arc) (*Graph, error) {
	if len(data) == 0 || len(data)%4 != 0 {
		return nil, errDamaged
	}
	arcs := make([]arc, len(data)/4)
	for i := range arcs {
		arcs[i] = unpack(binary.LittleEndian.Uint32(data[4*i:]))
	}
	if arcs[0].letter != 0 || !arcs[len(arcs)-1].last {
		return nil, errDamaged
	}
	return newGraph(arcs, arcs[0].next, nil)
}

// ReadKLV reads Kurnia Leave Values: a KWG of leaves, then their values in points and in the same order.
// Each part starts with its length. A value is a float32 or, in the first version, an int16 of 256ths.
func ReadKLV(data []byte) (*Graph, []float64, error) {
	if len(data) < 8 || int64(binary.LittleEndian.Uint32(data)) > int64(len(data)-8)/4 {
		return nil, nil, errDamaged
	}
	end := 4 + 4*int(binary.LittleEndian.Uint32(data))
	leaves, err := ReadKWG(data[4:end])
	if err != nil {
		return nil, nil, err
	}
	count, packed := leaves.Len(), data[end+4:]
	if int(binary.LittleEndian.Uint32(data[end:])) != count || len(packed) != 4*count && len(packed) != 2*count {
		return nil, nil, damaged("it has not one value for each leave")
	}
	values := make([]float64, count)
	for i := range values {
		if len(packed) == 2*count {
			values[i] = float64(int16(binary.LittleEndian.Uint16(packed[2*i:]))) / 256
		} else {
			values[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(packed[4*i:])))
		}
	}
	return leaves, values, nil
}
