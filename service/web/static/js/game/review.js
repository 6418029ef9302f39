// The engine's verdict on every move: blunders are listed, and marked on the board and the replay's slider.

import { gamePath } from "../api.js";
import { element, onPress, redraw, setAttribute, setEnabled, setText } from "../dom.js";
import { counted, moveInWords, placeOf } from "../words.js";
import { Lookup } from "./lookup.js";
import { historyKey } from "./position.js";

export class Review {
  #parts;
  #context;
  #lookup;

  constructor(parts, context) {
    const { match, replay } = context;
    this.#parts = parts;
    this.#context = context;
    this.#lookup = new Lookup(context);
    onPress(parts.review, () => {
      if (this.#lookup.active) {
        replay.close();
        context.render();
      } else {
        this.#lookup.ask(historyKey(match.game), gamePath(match.id, "/review"));
        replay.seek(match.game.moves.length);
      }
    });
  }

  /** Returns the notes to put on the board. A review lasts while the replay is open and the moves stand. */
  render(position) {
    const { match, replay } = this.#context;
    const { game } = match;
    const parts = this.#parts;
    if (!replay.isOpen || this.#lookup.key !== historyKey(game)) this.#lookup.clear();
    const { active, answer } = this.#lookup;
    const blunders = answer?.moves.filter((move) => move.verdict === "blunder") ?? [];
    setEnabled(parts.review, game.moves.length > 0);
    parts.review.setAttribute("aria-pressed", active);
    parts.reviewPanel.hidden = !active;
    setText(parts.reviewText, answer ? summaryOf(answer.moves, blunders) : "Reviewing…");
    redraw(parts.ticks, blunders, () => blunders.map((move) => tick(move.ply / game.moves.length)));
    redraw(parts.blunders, blunders, () => blunders.map((move) => entry(game, move, () => replay.seek(move.ply))));
    parts.blunders.querySelectorAll("button").forEach((button, index) => {
      setAttribute(button, "aria-current", blunders[index].ply === position.ply ? "step" : null);
    });
    return notesOf(blunders, position.ply);
  }
}

function summaryOf(moves, blunders) {
  const unjudged = moves.filter((move) => move.verdict === null).length;
  const found = blunders.length
    ? `${counted(blunders.length, "blunder")}: provably worse than the best move.`
    : `No blunders${unjudged ? " found" : ": no move made its player’s result worse"}.`;
  return unjudged ? `${found} ${counted(unjudged, "move")} could not be judged for certain.` : found;
}

function tick(share) {
  const node = element("i");
  node.style.setProperty("--at", share);
  return node;
}

function entry(game, move, onChoose) {
  const button = element(
    "button",
    { class: "quiet" },
    element("b", {}, `Move ${move.ply}: ${moveInWords(game, move)}`),
    element("small", {}, `Better was ${placeOf(move.best, game.columns)}`),
  );
  onPress(button, onChoose);
  return element("li", {}, button);
}

function notesOf(blunders, ply) {
  const played = blunders.filter((move) => move.ply <= ply);
  const notes = played.map((move) => [
    move.cell,
    { kind: "blunder", label: "?", words: `Blunder at move ${move.ply}` },
  ]);
  const current = played.find((move) => move.ply === ply);
  if (current) notes.push([current.best, { kind: "better", best: true, words: "The better move" }]);
  return notes;
}
