package solver

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"sync"

	"example.com/bestmove/internal/base/cache"
	"example.com/bestmove/internal/dice"
)

// format goes into every cache key, so a file of another version is never opened. What is
// cached is a list of little-endian float64 numbers; change the version when their order or meaning changes.
const format = "dice 1"

// Load is Solve by way of the cache. The note, if any, says why the table could not be stored.
func Load(ctx context.Context, rules dice.Rules) (table *Table, note string, err error) {
	values, note, err := cached("dice", rules.String(), func() ([]float64, error) {
		table, err := Solve(ctx, rules)
		if err != nil {
			return nil, err
		}
		return table.values, nil
	})
	if err != nil {
		return nil, "", err
	}
	return &Table{game: gameOf(rules), values: values}, note, nil
}

var longJob = make(chan struct{}, 1)

// cachedAlone is cached for jobs that keep every core busy and hold much memory. They take
// turns, so a server's memory is bounded, and a request that waited may find its answer stored.
func cachedAlone(ctx context.Context, kind, inputs string, build func() ([]float64, error)) ([]float64, error) {
	select {
	case longJob <- struct{}{}:
		defer func() { <-longJob }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	numbers, _, err := cached(kind, inputs, build) // Load has already told of a cache that cannot be written
	return numbers, err
}

// cached copies the numbers out of the file, so that callers have nothing to close.
func cached(kind, inputs string, build func() ([]float64, error)) (numbers []float64, note string, err error) {
	file, err := cache.Load(kind, cache.KeyOf([]byte(format), []byte(kind), []byte(inputs)), func() ([]byte, error) {
		if numbers, err = build(); err != nil {
			return nil, err
		}
		return binary.Append(nil, binary.LittleEndian, numbers)
	})
	if err != nil {
		return nil, "", err
	}
	if numbers == nil {
		numbers = make([]float64, len(file.Data)/8)
		for i := range numbers {
			numbers[i] = math.Float64frombits(binary.LittleEndian.Uint64(file.Data[8*i:]))
		}
	}
	if err := file.Close(); err != nil {
		return nil, "", fmt.Errorf("cannot release the cache: %w", err)
	}
	return numbers, file.Note, nil
}

// A memo holds the latest answers in memory. The zero value is ready to use.
type memo[Question comparable] struct {
	mutex   sync.Mutex
	answers map[Question][]float64
}

const memoSize = 128

func (m *memo[Question]) recall(question Question, work func() ([]float64, error)) ([]float64, error) {
	m.mutex.Lock()
	answer := m.answers[question]
	m.mutex.Unlock()
	if answer != nil {
		return answer, nil
	}
	answer, err := work()
	if err != nil {
		return nil, err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.answers == nil || len(m.answers) == memoSize {
		m.answers = map[Question][]float64{}
	}
	m.answers[question] = answer
	return answer, nil
}
