// @ts-check
// A change to notes is kept as what the reader did, so that it can be made again on whatever another tab has stored
// meanwhile. Making one twice does no harm, since its answer may have been lost.

/**
 * @typedef {{moves: number[], comment: string | null}} Line
 * @typedef {{kind: "add" | "promote", moves: number[]}
 *   | {kind: "remove", moves: number[], seen: Line[]}
 *   | {kind: "comment", moves: number[], text: string, replaces: string[]}} Edit
 */

/**
 * @param {number[]} moves
 * @param {number[]} start
 */
export function beginsWith(moves, start) {
  return start.every((cell, ply) => moves[ply] === cell);
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
export function isSame(one, other) {
  return one.length === other.length && beginsWith(one, other);
}

/**
 * @param {Line[]} lines
 * @param {number[]} moves
 */
export function commentAt(lines, moves) {
  return lines.flatMap((line) => (line.comment && isSame(line.moves, moves) ? [line.comment] : [])).join("\n\n");
}

/**
 * Of lines that part, the one that is listed first is the main one.
 * @param {Line[]} lines
 * @param {Edit} edit
 * @returns {Line[]}
 */
export function edited(lines, edit) {
  const { moves } = edit;
  const isBelow = (/** @type {Line} */ line) => beginsWith(line.moves, moves);
  if (edit.kind === "remove") {
    const wasSeen = (/** @type {Line} */ line) =>
      edit.seen.some((seen) => (line.comment ? seen.comment === line.comment : true) && beginsWith(seen.moves, line.moves));
    // The way to the line keeps its place.
    const kept = lines.map((line) => (isBelow(line) && wasSeen(line) ? { moves: moves.slice(0, -1), comment: null } : line));
    return kept.filter((line, index) => line === lines[index] || (line.moves.length && isFirstTo(kept, index)));
  }
  const all = withLine(lines, moves);
  if (edit.kind === "promote") return [...all.filter(isBelow), ...all.filter((line) => !isBelow(line))];
  if (edit.kind !== "comment") return all;
  const first = all.findIndex(isBelow);
  const others = all.slice(first).filter((line) => !isSame(line.moves, moves));
  const comment = merged(commentAt(all, moves), edit) || null;
  return [...all.slice(0, first), ...(comment || !others.some(isBelow) ? [{ moves, comment }] : []), ...others];
}

/**
 * @param {Line[]} lines
 * @param {number} index
 */
function isFirstTo(lines, index) {
  return lines.findIndex((line) => beginsWith(line.moves, lines[index].moves)) === index;
}

/**
 * @param {Line[]} lines
 * @param {number[]} moves
 */
function withLine(lines, moves) {
  if (lines.some((line) => beginsWith(line.moves, moves))) return lines;
  const isExtended = (/** @type {Line} */ line) =>
    !line.comment && beginsWith(moves, line.moves) && lines.every((other) => other === line || !beginsWith(other.moves, line.moves));
  const at = lines.findIndex(isExtended);
  return at < 0 ? [...lines, { moves, comment: null }] : lines.with(at, { moves, comment: null });
}

/**
 * What another tab wrote there is kept above the reader's own words.
 * @param {string} stored
 * @param {{text: string, replaces: string[]}} edit
 */
function merged(stored, { text, replaces }) {
  const known = [text, ...replaces];
  if (known.includes(stored)) return text;
  const own = known.find((each) => each && stored.endsWith(`\n\n${each}`));
  return [own ? stored.slice(0, -own.length - 2) : stored, text].filter(Boolean).join("\n\n");
}
