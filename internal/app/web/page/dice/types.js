// What the dice routes answer, as far as the page reads it. Only the type checker loads this file.

/** @typedef {{rules: string, players: string[], moves: string[]}} Game */
/**
 * @typedef {object} Card
 * @property {string} name
 * @property {boolean} engine
 * @property {Record<string, number>} points of the filled boxes
 * @property {number} upper
 * @property {number} upper_bonus
 * @property {number} yahtzee_bonuses
 * @property {number} total
 */

/**
 * @typedef {Game & {
 *   record: string, boxes: {box: string, name: string, upper: boolean}[], bonus_at: number, has_joker: boolean, cards: Card[],
 *   seat: number, dice: string, rerolls: number, held: string, roll_due: boolean, over: boolean, winners?: string[],
 *   last_entry?: {seat: number, box: string},
 * }} View
 */

/** @typedef {{action: "keep", dice: string} | {action: "score", box: string, points: number, bonus?: number}} Action */
/** @typedef {Action & {value: number, loss: number, chance?: number}} Option */
/**
 * @typedef {object} Advice
 * @property {Option[]} options
 * @property {{box: string, chance: number}[]} odds
 * @property {string} [sacrifice]
 * @property {string} [joker]
 * @property {boolean} [estimated]
 * @property {number} [done] in the lines that come before the advice, alone
 */
/** @typedef {{players: {luck: number, lost: number, untold?: number}[], chances?: number[], estimated?: boolean}} Review */
/** @typedef {{score: number, box?: string, roll: string, rerolls: {keep: string, fall: string}[]}} Plan */

/** @typedef {{"dice/game": View, "dice/hint": Advice, "dice/review": Review, "dice/foresight": Plan}} DiceAnswers */

export {};
