// @ts-check
// Opens another board, empty or from a pasted position, which the server reads.

import { ApiError } from "../api.js";
import { element, onSubmit, setEnabled, setText } from "../dom.js";
import { GAMES } from "../home/draft.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { boardInWords } from "../phrases.js";
import { navigate } from "../router.js";
import { Errand } from "../screen.js";
import { rulesOf } from "../session/starting.js";
import { needsReferee } from "../variants.js";
import { analysisAddress, boardFields, cellsIn, namesOf } from "./address.js";
import { after, isLegal, plainSetup, startOf } from "./rules.js";

const SHORTEST_THOUGHT_MS = 10;
/** Of each pair of marks that the server reads, the one that the page draws as X, as Black or as Red. */
const FIRST_MARKS = ["X", "R", "🔴", "❌", "⚫", "●", "B"];

/**
 * @param {Parts} parts
 * @param {import("./controller.js").AnalysisController} controller
 */
export function paste(parts, { setup, game, signal }) {
  const errand = new Errand();
  const own = JSON.stringify(rulesOf(setup));
  const boards = new Set([...Object.values(GAMES).map((rules) => JSON.stringify(rulesOf(rules))), own]);
  parts.rules.append(...[...boards].map((value) => element("option", { value }, boardInWords(JSON.parse(value)))));
  parts.rules.value = own;
  parts.another.open = game === null && !new URLSearchParams(location.search).has("rows");

  async function open() {
    const rules = JSON.parse(parts.rules.value);
    const text = parts.pasted.value;
    const fields = text.trim() ? await positionIn(rules, text) : boardFields(rules);
    if (!signal.aborted) navigate(analysisAddress(fields));
  }

  onSubmit(parts.pasteForm, parts.open, () => errand.run(open));
  parts.pasted.addEventListener("input", () => errand.clear());
  function render() {
    setText(parts.pasteError, errand.error);
    setEnabled(parts.open, !errand.busy);
  }
  keepDrawn([errand], render, signal);
}

/**
 * @param {Rules} rules
 * @param {string} text moves, or a board
 */
async function positionIn(rules, text) {
  const read = (/** @type {object} */ position) =>
    send("POST", "v1/engine/analysis", { body: { ...rules, ...position, think_ms: SHORTEST_THOUGHT_MS } });
  const setup = plainSetup(rules);
  // The text is tried both ways. Its look only decides which goes first, and whose refusal is told.
  const isList = /^[\s\d.]*[a-t]\d|^\s*[1-9][\d ]*(\s+\S+)?\s*$/i.test(text);
  /** @type {Analysis} */
  const { board, turn } = await read(isList ? { moves: text } : { board: text }).catch(async (error) => {
    if (!(error instanceof ApiError) || error.status !== 422) throw error;
    return read(isList ? { board: text } : { moves: text }).catch(() => Promise.reject(error));
  });
  const plain = (/** @type {string | null} */ mark) => mark && (FIRST_MARKS.includes(mark) ? "X" : "O");
  const cells = board.flat().map(plain);
  const order = orderOf(setup, text, cells);
  return order ? { ...boardFields(rules), moves: namesOf(rules, order) } : boardFields(rules, { cells, turn: plain(turn) });
}

/**
 * The server answers with a board alone. If the text names moves that lead to that board, they are kept.
 * @param {Setup} setup
 * @param {string} text
 * @param {(string | null)[]} cells
 */
function orderOf(setup, text, cells) {
  const named = cellsIn(setup, text);
  if (needsReferee(setup)) return cells.every((mark, cell) => !mark || named.includes(cell)) ? named : null;
  const wanted = named.length ? named : (text.match(/\d/g) ?? []).map((digit) => Number(digit) - 1);
  let position = startOf(setup);
  for (const move of wanted.slice(0, cells.filter(Boolean).length)) {
    const cell = named.length ? move : position.cells.findLastIndex((mark, at) => !mark && at % setup.columns === move);
    if (!isLegal(setup, position, cell)) return null;
    position = after(setup, position, cell);
  }
  return position.cells.every((mark, cell) => mark === cells[cell]) ? position.moves.map((move) => move.cell) : null;
}
