package preset

import "example.com/bestmove/internal/word/game"

// Ending is how the game ends in its language. Where no source says otherwise, a rule is the standard one.
func (p Preset) Ending() game.Ending {
	switch p.Game.Name {
	case "wordfeud":
		return game.Ending{Passes: 3, Leftovers: game.Moved}
	case "wwf", "wwf-small":
		return game.Ending{Scoreless: 3, NotAtNil: true, Leftovers: game.Moved}
	case "crossplay":
		return game.Ending{Scoreless: 6, LastTurns: true, Leftovers: game.Free}
	}
	switch p.Language.Name {
	case "german":
		return game.Ending{Passes: 4}
	case "polish":
		return game.Ending{Passes: 4, Scoreless: 6, ExchangeBreaksRun: true, Exchanges: 3}
	case "spanish":
		return game.Ending{Passes: 4, Scoreless: 12, WithdrawalIsPass: true, NotOnEmptyBoard: true, ExchangeBag: 1}
	}
	return game.StandardEnding()
}
