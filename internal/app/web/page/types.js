// What the JSON routes answer, as far as the page reads it. Only the type checker loads this file.

/** @typedef {{name: string, data: string}} Upload A file, with its bytes in base64. */
/** @typedef {{id: string, name: string, languages?: string[]}} WordList */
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

/** @typedef {{rows: number, columns: number, bonus: string[][], start: string, rack_size: number, bingo: number, letters: Letter[]}} Rules */
/** @typedef {{board: string[][], rack: string, opponent_rack: string, score: number, opponent_score: number}} State */
/** @typedef {{rules: Rules, state: State, unseen: Letter[], notes: Note[], cgp: string, board_text: string}} Position */
/** @typedef {Position & {word_list: {name: string, built_in: boolean}}} View */
/** @typedef {{word: string, score: number, front: string, back: string, definition?: string}} FoundWord */
/** @typedef {{words: FoundWord[], total: number, notes?: Note[]}} FoundWords */

/** @typedef {{position: string, word: string, score: number, leave: string, kind?: string, exchanged?: string}} Move */
/** @typedef {Move & {value: number, error: number, opponent: number, next: number}} Estimate */
/** @typedef {{tiles: string, chance: number, win: number}} Draw */
/** @typedef {Move & {error: number, win: number, spread: number, line?: Move[], proven?: boolean, draws?: Draw[]}} Prospect */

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
 * @property {boolean} [pre_endgame]
 * @property {string} [inference]
 * @property {Note[]} [notes]
 */

/** @typedef {Omit<Partial<Move>, "score"> & {player: number, score: number, total: number, withdrawn?: boolean}} Turn */

/**
 * @typedef {object} GameRecord
 * @property {string[]} players
 * @property {Turn[]} turns
 * @property {number[]} scores
 * @property {string[]} racks
 * @property {number} next
 * @property {boolean} over
 * @property {Note[]} notes
 * @property {string} gcg
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {{square: string, box: Area, choices: string[]}} Doubt */
/** @typedef {{picture?: {frame: Area, doubts: Doubt[]}}} Pictured */
/** @typedef {View & Pictured & {game: string, language: string, lexicon?: string, kinds: string[], record?: GameRecord}} Reading */

/**
 * @typedef {object} Judgement
 * @property {number} win
 * @property {Prospect} best
 * @property {Prospect[]} [alternatives]
 * @property {boolean} is_best
 * @property {boolean} mistake
 * @property {number} win_loss
 * @property {number} spread_loss
 * @property {number} error
 * @property {Move} [missed_bingo]
 * @property {string} [inference]
 */

/**
 * @typedef {object} ReviewedTurn
 * @property {number} turn
 * @property {number} player
 * @property {Move} played
 * @property {boolean} [withdrawn]
 * @property {string[]} [phonies]
 * @property {string} [skipped]
 * @property {string} rack
 * @property {Judgement} [judgement]
 * @property {number} first_player_win
 */

/**
 * @typedef {object} Review
 * @property {{name: string, score: number, judged: number, best: number}[]} players
 * @property {ReviewedTurn[]} turns
 * @property {number[]} mistakes
 * @property {Note[]} notes
 * @property {number} done
 * @property {boolean} partial
 * @property {string} [gcg]
 */

/**
 * @typedef {{
 *   position: View, read: Reading, moves: {moves: Move[]}, best: Ranking, win: Ranking,
 *   replies: {shares: number[][]}, review: Review, find: FoundWords,
 *   table: import("./word/types.js").Account, opponent: import("./word/types.js").Step,
 * } & import("./dice/types.js").DiceAnswers} Answers
 */

export {};
