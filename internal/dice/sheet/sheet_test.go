package sheet

import (
	"math/rand/v2"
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

	for name, interpret := range map[string]func(*Sheet, []uint16){"chosen": run, "go": runGo} {
		s := new(Sheet)
		for row := range 6 {
			s[row].Fill(float64(row))
		}
		interpret(s, p.code)
		for row, value := range want {
			if s[row][0] != value || s[row][Lanes-1] != value {
				t.Errorf("%s: row %d is %v, want %v", name, row, s[row], value)
			}
		}
	}
}

func TestInterpretersAgreeBitForBit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var plain Sheet
		for i := range Rows * Lanes {
			plain[i/Lanes][i%Lanes] = random.Float64()
		}
		chosen, p := plain, new(Program)
		for range random.IntN(4) {
			p.Append(randomProgram(random))
		}
		chosen.Run(p)
		runGo(&plain, p.code)
		if chosen != plain {
			t.Fatalf("the interpreters differ on %v", p.code)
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

func TestProgramRefusesWhatWouldLeaveTheSheet(t *testing.T) {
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
