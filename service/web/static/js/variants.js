// @ts-check
// The games of which the page knows only the words. The server says what their moves do: see referee.js.

const KNOWN_BY_HEART = ["freestyle", "exact", "renju", "gravity"];
const SMALL = { rows: 3, columns: 3, win_length: 3 };

/**
 * @typedef {object} VariantWords
 * @property {string} title
 * @property {(length: string) => string} rule given the win length in words
 * @property {Omit<Rules, "variant">} board its usual one
 * @property {boolean} [isFixed] whether it has no other
 * @property {string} [line] how a line ends it, if not as "Three in a row"
 * @property {string} [draw] how it is drawn, if not for want of a move
 * @property {string} [sample] the marks that the set-up shows, with the one that vanishes next in lower case
 */

/** @type {Record<string, VariantWords>} */
export const VARIANTS = {
  misere: {
    title: "Misère",
    rule: (length) => `Whoever makes ${length} in a row loses. Leave your opponent no other move.`,
    board: SMALL,
    line: "The loser completed a line",
  },
  vanishing: {
    title: "Vanishing",
    rule: () => "Three in a row wins, but you have only three marks. Place a fourth, and your faded one vanishes.",
    board: SMALL,
    isFixed: true,
    draw: "A position came round for the third time, or 200 moves were played",
    sample: "xO.OX..XO",
  },
  ultimate: ultimate("Ultimate", "Win three small boards in a row, each by three in a row."),
  ultimate_majority: ultimate("Ultimate by majority", "Win three small boards in a row, or else most of them."),
};

/**
 * @param {string} title
 * @param {string} aim
 * @returns {VariantWords}
 */
function ultimate(title, aim) {
  return {
    title,
    rule: () => `${aim} Your cell sends the opponent to the matching board, or anywhere if that is closed.`,
    board: { rows: 9, columns: 9, win_length: 3 },
    isFixed: true,
    line: "Three boards in a row",
    draw: "Every small board is closed",
    sample: "O...X.... .O....... ..O...X.. ...XO.... .X..X...O .....X... ......... O......O. ....X....",
  };
}

/** @param {Rules} rules */
export function needsReferee({ variant }) {
  return !KNOWN_BY_HEART.includes(variant);
}

/** @param {string} name */
export function isVariant(name) {
  return KNOWN_BY_HEART.includes(name) || Object.hasOwn(VARIANTS, name);
}

/** @type {Record<string, Rules>} each on its usual board */
export const USUAL_RULES = Object.fromEntries(
  Object.entries(VARIANTS).map(([variant, { board }]) => [variant, { ...board, variant }]),
);

/** Those for a choice of rule. */
export function variantOptions() {
  return Object.entries(VARIANTS).map(([name, { title }]) => new Option(title, name));
}
