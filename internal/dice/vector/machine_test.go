package vector

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestOperations(t *testing.T) {
	var p Program
	p.Max(10, 2)
	p.Max(11, 1, 3, 2)
	p.Mean(12, [6]int{1, 2, 3, 4, 5, 3})
	p.Dot(13, [2]int{2, 3}, [2]int{4, 5})
	p.Raise(2, 1, 3)
	want := map[int]float64{10: 2, 11: 3, 12: 3, 13: 26, 1: 2, 3: 3}

	s := New[float64]()
	for row := range 6 {
		s.Fill(row, float64(row))
	}
	s.Run(&p)
	for row, value := range want {
		if got := s.Row(row); slices.Min(got) != value || slices.Max(got) != value {
			t.Errorf("row %d is %v, want %v", row, got, value)
		}
	}
}

func TestInterpretersAgreeBitForBit(t *testing.T) {
	if len(assembly()) == 0 {
		t.Skip("no assembly runs here")
	}
	t.Run("float32", agree[float32])
	t.Run("float64", agree[float64])
}

func agree[T Number](t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		for number, interpreter := range assembly() {
			plain, fast, p := New[T](), New[T](), new(Program)
			for i := range plain.cells {
				plain.cells[i] = T(random.Float64())
			}
			copy(fast.cells, plain.cells)
			for range random.IntN(4) {
				p.Append(randomProgram(random))
			}
			fast.runAssembly(interpreter, p.code)
			plain.runGo(p.code)
			if !slices.Equal(fast.cells, plain.cells) {
				t.Fatalf("interpreter %d differs from Go on %v", number, p.code)
			}
		}
	}
}

func randomProgram(random *rand.Rand) *Program {
	p := new(Program)
	for range random.IntN(200) {
		rows := random.Perm(Rows)
		target := rows[random.IntN(12)] // often one of the sources
		switch random.IntN(4) {
		case 0:
			p.Max(target, rows[:1+random.IntN(MaxSources)]...)
		case 1:
			p.Mean(target, [6]int(rows))
		case 2:
			p.Raise(rows[0], rows[1:1+random.IntN(20)]...)
		case 3:
			p.Dot(target, [2]int(rows), [2]int(rows[2:]), [2]int(rows[4:]))
		}
	}
	return p
}

func TestProgramRefusesWhatWouldLeaveTheMemory(t *testing.T) {
	for name, build := range map[string]func(*Program){
		"row past the end": func(p *Program) { p.Max(Rows, 0) },
		"negative row":     func(p *Program) { p.Raise(0, -1) },
		"no sources":       func(p *Program) { p.Max(0) },
		"no pairs":         func(p *Program) { p.Dot(0) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("it was accepted")
				}
			}()
			build(new(Program))
		})
	}
}
