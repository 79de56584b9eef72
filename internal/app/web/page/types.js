// What the JSON routes answer, as far as the page reads it. Only the type checker loads this file.

/** @typedef {{name: string, data: string}} Upload A file, with its bytes in base64. */
/** @typedef {{id: string, name: string}} WordList */
/** @typedef {{text: string, warning: boolean}} Note */
/** @typedef {{tile: string, value: number, count: number}} Letter */

/**
 * @typedef {object} Catalogue
 * @property {{name: string, compatible_with: string, languages: string[]}[]} games
 * @property {WordList[]} word_lists
 * @property {{game: string, language: string, words: string}} defaults
 * @property {number} iterations
 * @property {number} max_iterations
 */

/** @typedef {{rows: number, columns: number, bonus: string[][], start: string, rack_size: number, letters: Letter[]}} Rules */
/** @typedef {{board: string[][], rack: string, opponent_rack: string, score: number, opponent_score: number}} State */
/** @typedef {{rules: Rules, state: State, unseen: Letter[], notes: Note[], cgp: string, board_text: string}} View */

/** @typedef {{position: string, word: string, score: number, leave: string, kind?: string, exchanged?: string}} Move */
/** @typedef {Move & {value: number, error: number, opponent: number, next: number}} Estimate */
/** @typedef {Move & {value: number, error: number, win: number, spread: number, line?: Move[]}} Prospect */

/**
 * @typedef {object} Ranking
 * @property {(Estimate | Prospect)[]} best_move
 * @property {number} legal_moves
 * @property {number} playouts
 * @property {number} seconds
 * @property {number} done
 * @property {boolean} partial
 * @property {boolean} [endgame]
 * @property {boolean} [proven]
 * @property {Note[]} [notes]
 */

/** @typedef {{players: string[], turns: {player: number}[], notes: Note[], gcg: string}} GameRecord */
/** @typedef {View & {game: string, language: string, kinds: string[], record?: GameRecord}} Reading */

/**
 * @typedef {object} ReviewedTurn
 * @property {number} turn
 * @property {number} player
 * @property {Move} played
 * @property {boolean} [withdrawn]
 * @property {string[]} [phonies]
 * @property {string} [skipped]
 * @property {{win: number, best: Prospect, is_best: boolean, win_loss: number, spread_loss: number, missed_bingo?: Move}} [judgement]
 * @property {number} first_player_win
 */

/**
 * @typedef {object} Review
 * @property {{name: string, score: number, judged: number, best: number}[]} players
 * @property {ReviewedTurn[]} turns
 * @property {number[]} mistakes
 * @property {Note[]} notes
 * @property {number} done
 * @property {string} [gcg]
 */

/**
 * @typedef {{
 *   position: View, read: Reading, moves: {moves: Move[]}, best: Ranking, win: Ranking,
 *   replies: {shares: number[][]}, review: Review,
 * } & import("./dice/types.js").DiceAnswers} Answers
 */

export {};
