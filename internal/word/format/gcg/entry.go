package gcg

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/bestmove/internal/word/game"
)

// An entry is an event line split into its fields, which are still text. After the nickname they are:
//
//	RACK 8D WORD +24 24               a play
//	RACK - +0 24                      a pass
//	RACK -TILES +0 24, RACK -3 +0 24  an exchange
//	RACK -- -24 0                     a withdrawal
//	RACK (challenge) +5 29            a reward
//	RACK (time) -10 19                a penalty
//	(TILES) +8 27, TILES (TILES) -4 15  an end rack
type entry struct {
	nick         string
	player       int
	kind         game.Kind
	rack         string
	position     string
	tiles        string // the word, or the tiles exchanged or left at the end
	score, total int64
}

// parseEntry reads ">nick: [rack] action score total [anything]". Old versions
// of Quackle list the cross-words after the total.
func parseEntry(text string) (*entry, error) {
	nick, rest, found := splitNick(text)
	if !found {
		return nil, errors.New(`an event starts with ">", a nickname and ":"`)
	}
	fields := strings.Fields(rest)
	for i := 1; i+1 < len(fields); i++ {
		score, isScore := parseScore(fields[i])
		total, err := strconv.ParseInt(fields[i+1], 10, maxScoreBits)
		if isScore && err == nil && fields[i+1][0] != '+' {
			e := &entry{nick: clip(nick), score: score, total: total}
			return e, e.readAction(fields[:i])
		}
	}
	return nil, errors.New(`an event ends with its score and the player's total, like "+24 130"`)
}

// maxScoreBits keeps sums of scores far from overflow.
const maxScoreBits = 48

// splitNick cuts at the colon that ends the nickname, which may hold colons itself.
func splitNick(text string) (nick, rest string, found bool) {
	text = strings.TrimSpace(text[1:])
	if word, rest := cutWord(text); len(word) > 1 && strings.HasSuffix(word, ":") {
		return strings.TrimSuffix(word, ":"), rest, true
	}
	nick, rest, found = strings.Cut(text, ":")
	return strings.TrimSpace(nick), rest, found && nick != ""
}

// parseScore reads +6, -6 and +-6.
func parseScore(field string) (int64, bool) {
	if strings.HasPrefix(field, "+-") {
		field = field[1:]
	}
	score, err := strconv.ParseInt(field, 10, maxScoreBits)
	return score, err == nil && (field[0] == '+' || field[0] == '-')
}

func (e *entry) readAction(fields []string) error {
	action, before := fields[len(fields)-1], fields[:len(fields)-1]
	switch {
	case len(before) > 0 && strings.ContainsAny(before[len(before)-1], "0123456789"):
		e.kind, e.position, e.tiles = game.Play, before[len(before)-1], action
		before = before[:len(before)-1]
	case action == "-" || action == "-0":
		e.kind = game.Pass
	case action == "--":
		e.kind = game.Withdrawal
	case action[0] == '-':
		e.kind, e.tiles = game.Exchange, action[1:]
	case strings.EqualFold(action, "(challenge)"):
		e.kind = game.Reward
	case action == "(time)": // in capitals it is a rack
		e.kind = game.Penalty
	case action[0] == '(' && strings.HasSuffix(action, ")"):
		e.kind, e.tiles = game.EndRack, action[1:len(action)-1]
	default:
		return fmt.Errorf(`%.60q is not a play like "RACK 8D WORD", a pass, an exchange or another event`, strings.Join(fields, " "))
	}
	if len(before) > 1 {
		return fmt.Errorf("%.60q is not a rack: it has spaces", strings.Join(before, " "))
	}
	e.rack = strings.Join(before, "")
	return nil
}
