// The word game's document, and the engine's account of it. Only the type checker loads this file.

/** @import {GameRecord, Rules, Turn, Upload, View, WordList} from "../types.js" */

/** @typedef {{row: number, column: number}} Square */
/** @typedef {Square & {tile: string}} Placement */
/** @typedef {{action: string, rack: string}} Step An action, with its player's rack if that was told. */

/**
 * The turns taken from the table's position, from the end of a record, or after a deal.
 * @typedef {object} History
 * @property {string} id
 * @property {Upload | null} gcg
 * @property {string} engine its strength, or "" in a game that is followed
 * @property {number} seed
 * @property {number | null} seat the user's, where 0 moves first; null shows whoever is on turn
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Table
 * @property {string} game
 * @property {string} language
 * @property {WordList} words
 * @property {number} amended changes when words are struck from the list or allowed
 * @property {string[][] | null} bonus null, like the next two, while the game's own stands
 * @property {number | null} bingo
 * @property {number | null} rack_size
 * @property {Rules} rules as the engine described the above
 * @property {string[][]} board the position, or where the history starts
 * @property {[number, number]} scores the user's first
 * @property {string} cgp the line that the position was read from; what else it says holds until the board changes
 * @property {string | null} rack as typed, which may be wrong; null is what the history tells
 * @property {History | null} history
 * @property {number} turn the one in view, or 0 for now
 * @property {Step[]} side turns that are tried from there
 * @property {string | null} sideRack as rack, for there
 * @property {boolean} quiz the turn in view is being tried again, so its answer is hidden
 * @property {Placement[]} draft the tiles of a turn that is being typed
 * @property {Square & {down: boolean}} cursor
 * @property {boolean | null} review null is once the game is over
 * @property {boolean} hints in a game against the engine
 */

/** @typedef {{action?: string, tiles?: Placement[]}} Attempt */
/** @typedef {{action: string, score: number, leave: string | null, problem?: string}} Outcome */

/**
 * @typedef {object} Standing
 * @property {number} seat whose view this is
 * @property {number} mover
 * @property {number} bag
 * @property {boolean} over
 * @property {string[] | null} phonies like "8H CTA"
 * @property {string} [rack_problem]
 * @property {object | null} source
 * @property {GameRecord} [record]
 * @property {Turn[]} [side]
 * @property {Outcome} [next]
 */
/** @typedef {View & Standing} Account */

export {};
