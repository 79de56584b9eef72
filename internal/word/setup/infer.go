package setup

import (
	"cmp"
	"math"
	"strings"

	"example.com/bestmove/internal/base/fault"
	"example.com/bestmove/internal/word/format/cgp"
	"example.com/bestmove/internal/word/format/gcg"
	"example.com/bestmove/internal/word/format/preset"
	"example.com/bestmove/internal/word/format/spelling"
	"example.com/bestmove/internal/word/game"
)

// evidence is a position or a record, as far as it tells its language.
type evidence interface {
	Letters() string
	// scores counts the plays, and those that the rules score otherwise.
	scores(rules *game.Rules) (plays, wrong int, err error)
}

type cgpEvidence struct{ *cgp.Draft }

func (e cgpEvidence) scores(rules *game.Rules) (plays, wrong int, err error) {
	_, err = e.Resolve(rules)
	return 0, 0, err
}

type gcgEvidence struct{ *gcg.Record }

func (e gcgEvidence) scores(rules *game.Rules) (plays, wrong int, err error) {
	played, err := e.Replay(rules)
	if err != nil {
		return 0, 0, err
	}
	for _, turn := range played.History.Turns() {
		if turn.Kind != game.Play {
			continue
		}
		if plays++; turn.Score != turn.Move.Score {
			wrong++
		}
	}
	return plays, wrong, nil
}

// A fit is how well a tile set explains the evidence.
type fit struct {
	readable     bool
	foreign      bool // some letters are no tiles, and would be read as others
	plays, wrong int
}

func fitOf(e evidence, gameName, language string) fit {
	chosen, findErr := preset.Find(gameName, language)
	if findErr != nil {
		return fit{}
	}
	rules, _ := chosen.Rules() // built in
	plays, wrong, err := e.scores(rules)
	return fit{err == nil, spelling.New(rules.Alphabet).Changes(e.Letters()) != "", plays, wrong}
}

// InferLanguage finds the tile set whose letters and scores fit a position that names none, in the
// given game. It is "" if nothing speaks against English, and an error if English is wrong and no one other is right.
func (n Named) InferLanguage(gameName string) (string, error) {
	const slips = 2 // wrong scores that prove nothing
	if n.evidence == nil || n.Language != "" || n.unknownTiles != "" {
		return "", nil
	}
	gameName = cmp.Or(gameName, n.Game)
	english := fitOf(n.evidence, gameName, "")
	if english.readable && !english.foreign && english.wrong <= slips {
		return "", nil
	}
	var best []string
	least := math.MaxInt
	for _, language := range preset.Languages()[1:] {
		switch f := fitOf(n.evidence, gameName, language.Name); {
		case !f.readable || f.foreign || f.wrong > least || 5*f.wrong > f.plays:
		case english.readable && !english.foreign && f.wrong >= english.wrong:
		case f.wrong < least:
			best, least = []string{language.Name}, f.wrong
		default:
			best = append(best, language.Name)
		}
	}
	switch {
	case len(best) == 1:
		return best[0], nil
	case len(best) > 1:
		return "", fault.Input("it names no language, and fits %s alike; choose one with --language", strings.Join(best, " and "))
	case english.foreign && english.wrong > 0:
		return "", fault.Input("it names no language, and its letters and scores fit no built-in tile set; give --language, or --scores and --tiles")
	}
	return "", nil
}
