package endgame

import (
	"testing"

	"example.com/bestmove/internal/word/setup/english"
)

// Endgames from self-play.
const (
	usualEndgame = "13V1/13I1/11WAX1/5T7EF/4PA7NU/4OW1HOMINESs/2BOLETI6E/3PARASOL4D/4R3MINNY2/3SI4DOE3/Q2OS1KeROGEN1E/A2YEH1D6A/TOLU1I1I6G/1FIZ1V1CATBRIER/5E1T6E ACEJRUU/ADGLNT 441/363 0"
	blankEndgame = "DOLE1WIRER5/1NANCY9/4REDIPT5/FOVEA10/4Z10/1BEMIXT8/4N10/A1UPGIRT7/S2E11/H1OLEATE7/L1WOMB9/A2R1YIN7/R2I6AGGIE/E2AuNTHOOD1U2/DJIN2OAF1OAVES KLQSUU?/CEIST 346/315 0"
	longEndgame  = "11WOOD/9M1I3/7WHA1DAZE/9NAE3/8LOX4/1H6I1I4/TAJ5ABO4/REE4ANOMY3/I1T3Q1EF5/C1t3AR1F5/O1I1ARTIEST4/REEKY2T7/N1R2DOUBLERS2/e6A1U5/SLOPE2L1VICING GGINNSV/DEEPTUU 342/393 0"
	// hardEndgame has a bingo for us and a blank for them.
	hardEndgame = "12B2/9JEWEL1/3FEATLIER1F2/9T2r2/4LOVAGES1I2/2C5L3E2/2H2Q2A3N2/2I1GAPED3D2/2R2I2Y6/2K2D6O2/1ZETAS1BIOS1I2/COR4UNHOOD2/AN2NOWT4I2/RE1MAX1T4U2/PREY2VEG3M2 AEIINST/ANORUU? 301/316 0"
)

// englishProblem is a position of the standard game, with the built-in word list.
func englishProblem(tb testing.TB, position string) problem {
	tb.Helper()
	e := english.Evaluator(tb)
	return problem{english.View(tb, e.Rules, position), e.Lexicon}
}

func TestMain(m *testing.M) { english.Main(m) }

func BenchmarkProof(b *testing.B) {
	for _, c := range []struct{ name, position string }{{"usual", usualEndgame}, {"blank", blankEndgame}, {"long", longEndgame}} {
		b.Run(c.name, func(b *testing.B) {
			p := englishProblem(b, c.position)
			for b.Loop() {
				result, err := Solve(b.Context(), p.lexicon, p.View, Options{Threads: 1})
				if err != nil || !result.Proven {
					b.Fatalf("got %+v and error %v", result, err)
				}
				b.ReportMetric(float64(result.Nodes), "positions")
			}
		})
	}
}
