package yahtzee_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/bestmove/yahtzee"
)

// bruteForce tries every set of positions to reroll. It shares no code with the package.
func bruteForce(hand [5]byte, coming string, rerolls int) int {
	best := handScore(string(hand[:]))
	for mask := 1; mask < 32 && rerolls > 0; mask++ {
		next, rest := hand, coming
		for i := range next {
			if mask>>i&1 == 1 {
				next[i], rest = rest[0], rest[1:]
			}
		}
		best = max(best, bruteForce(next, rest, rerolls-1))
	}
	return best
}

func sorted(hand string) []byte { return slices.Sorted(slices.Values([]byte(hand))) }

func handScore(hand string) int {
	d := sorted(hand)
	faces := string(slices.Compact(slices.Clone(d)))
	switch {
	case len(faces) == 1:
		return 50
	case faces == "12345" || faces == "23456":
		return 40
	case strings.Contains(faces, "1234") || strings.Contains(faces, "2345") || strings.Contains(faces, "3456"):
		return 30
	case d[0] == d[3] || d[1] == d[4]:
		return int(d[0]-'0') + int(d[4]-'0') + 3*int(d[2]-'0')
	case len(faces) == 2:
		return 25
	}
	return 0
}

func randomRolls(random *rand.Rand) string {
	rolls := make([]byte, 15)
	for i := range rolls {
		rolls[i] = '1' + byte(random.IntN(6))
	}
	return string(rolls)
}

func checkForesight(t *testing.T, rolls string) {
	t.Helper()
	first := [5]byte([]byte(rolls))
	want := bruteForce(first, rolls[5:], 2)
	score, _ := yahtzee.BestScore(rolls)
	plan, err := yahtzee.Foresee(rolls)
	if err != nil || score != want || plan.Score != want {
		t.Fatalf("%s: got %d and %+v (%v), want %d", rolls, score, plan, err, want)
	}
	hand, fallen := plan.Roll, plan.Roll
	for _, step := range plan.Rerolls {
		for _, face := range step.Keep {
			if strings.Count(step.Keep, string(face)) > strings.Count(hand, string(face)) {
				t.Fatalf("%s: %+v keeps dice that it lacks", rolls, plan)
			}
		}
		hand, fallen = string(sorted(step.Keep+step.Fall)), fallen+step.Fall
	}
	if !strings.HasPrefix(rolls, fallen) || len(hand) != 5 || handScore(hand) != want {
		t.Fatalf("%s: %+v does not play out", rolls, plan)
	}
	if count := len(plan.Rerolls); count > 0 && bruteForce(first, rolls[5:], count-1) == want {
		t.Fatalf("%s: %+v rerolls more than it must", rolls, plan)
	}
}

func TestForesightAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		checkForesight(t, randomRolls(random))
	}
}

func FuzzForesight(f *testing.F) {
	for _, seed := range []string{"666666666666666", "111111111111111", "144165526421151", "", "12345", "123456712345612", "1234561234561234", "12345é12345612"} {
		f.Add(seed)
	}
	valid := regexp.MustCompile(`^[1-6]{15}$`)
	f.Fuzz(func(t *testing.T, rolls string) {
		if valid.MatchString(rolls) {
			checkForesight(t, rolls)
		} else if _, err := yahtzee.BestScore(rolls); !errors.Is(err, yahtzee.ErrInput) {
			t.Errorf("%q: got %v", rolls, err)
		}
	})
}

func BenchmarkBestScore(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		if _, err := yahtzee.BestScore(randomRolls(random)); err != nil {
			b.Fatal(err)
		}
	}
}
