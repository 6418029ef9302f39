// @ts-check
// Finds the lines that make a point forbidden in renju, so that they can be shown. Whether it is forbidden is the
// server's to say.

const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]];
const OFFSETS = [-4, -3, -2, -1, 1, 2, 3, 4];

/**
 * @param {Rules} rules
 * @param {(string | null)[]} cells
 * @param {number} cell
 * @param {string} mark the first player's
 * @returns {number[][]} the stones of each line at fault, in order along it; none if the point is allowed
 */
export function linesAtFault(rules, cells, cell, mark) {
  const board = withStone(cells, cell, mark);
  const lines = DIRECTIONS.map((direction) => new Line(rules, board, cell, direction));
  const runs = lines.map((line) => line.run());
  if (runs.some((run) => run.length === 5)) return [];
  const overlines = runs.filter((run) => run.length > 5);
  if (overlines.length) return overlines;
  const fours = lines.flatMap((line) => line.fours());
  if (fours.length > 1) return fours;
  const open = lines.map((line) => line.threes()).filter((threes) => threes.length);
  if (open.length < 2) return [];
  // A three is only open if the stone that would make it an open four may be played, and is not a five already.
  const isReal = (/** @type {{gap: number}} */ { gap }) =>
    !DIRECTIONS.some((direction) => new Line(rules, withStone(board, gap, mark), gap, direction).run().length === 5) &&
    linesAtFault(rules, board, gap, mark).length === 0;
  const threes = open.flatMap((ways) => ways.filter(isReal).slice(0, 1));
  return threes.length > 1 ? threes.map(({ stones }) => stones) : [];
}

/**
 * @param {(string | null)[]} cells
 * @param {number} cell
 * @param {string} mark
 */
function withStone(cells, cell, mark) {
  return cells.map((owner, index) => (index === cell ? mark : owner));
}

/** One line through a stone. Its places count from that stone. */
class Line {
  /**
   * @param {Rules} rules
   * @param {(string | null)[]} cells
   * @param {number} origin
   * @param {number[]} direction
   */
  constructor({ rows, columns }, cells, origin, [down, right]) {
    /** @param {number} place */
    this.cellAt = (place) => {
      const row = Math.floor(origin / columns) + place * down;
      const column = (origin % columns) + place * right;
      return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : -1;
    };
    /** @param {number} place */
    this.isOwn = (place) => cells[this.cellAt(place)] === cells[origin];
    this.gaps = OFFSETS.filter((place) => cells[this.cellAt(place)] === null);
  }

  /** @param {number[]} added places that count as the player's too */
  #places(...added) {
    const has = (/** @type {number} */ place) => this.isOwn(place) || added.includes(place);
    const places = [0];
    while (has(places[0] - 1)) places.unshift(places[0] - 1);
    while (has(places[0] + places.length)) places.push(places[0] + places.length);
    return places;
  }

  run() {
    return this.#places().map(this.cellAt);
  }

  /** An open four has two gaps, but is one four. */
  fours() {
    const fives = this.gaps.map((gap) => this.#places(gap)).filter((places) => places.length === 5);
    const fours = fives.map((places) => places.filter(this.isOwn).map(this.cellAt));
    return [...new Map(fours.map((stones) => [String(stones), stones])).values()];
  }

  /** Each way in which one more stone makes an open four. */
  threes() {
    return this.gaps.flatMap((gap) => {
      const places = this.#places(gap);
      const makesFive = (/** @type {number} */ end) => this.gaps.includes(end) && this.#places(gap, end).length === 5;
      const isOpen = places.length === 4 && places.includes(gap) && [places[0] - 1, places[3] + 1].every(makesFive);
      return isOpen ? [{ gap: this.cellAt(gap), stones: places.filter(this.isOwn).map(this.cellAt) }] : [];
    });
  }
}
