// @ts-check
// Swap2, the opening in which one player places the first stones and the other chooses a colour.

/**
 * `seat` is who acts. A stage of stones is followed by `next` once the board has `stones`.
 * @type {Record<string, {seat: number, deed: string, stones?: number, next?: string}>}
 */
export const STAGES = {
  place_three: { seat: 0, deed: "to open", stones: 3, next: "choose_or_add" },
  choose_or_add: { seat: 1, deed: "to choose" },
  add_two: { seat: 1, deed: "to add two", stones: 5, next: "choose" },
  choose: { seat: 0, deed: "to choose" },
};

/** @param {Rules} rules */
export function suitsSwap2({ rows, columns, win_length: length, variant }) {
  return Math.min(rows, columns) >= 13 && length === 5 && ["freestyle", "exact"].includes(variant);
}

/** @param {string | null} stage */
export function isChoice(stage) {
  return stage !== null && !STAGES[stage].stones;
}

/**
 * The stage once the stones that are on their way to the server have arrived.
 * @param {GameFacts} game
 * @param {number} ply
 */
export function stageAt({ opening_stage: stage }, ply) {
  return stage && ply === STAGES[stage].stones ? (STAGES[stage].next ?? null) : stage;
}
