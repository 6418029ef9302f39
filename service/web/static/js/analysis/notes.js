// @ts-check
// What the reader does to their notes: comments on a position, and deletes a line or makes it the main one.

import { gamePath } from "../api.js";
import { onPress, setText, setValue } from "../dom.js";
import { importRecord } from "../home/importing.js";
import { send } from "../net/send.js";
import { confirmed, showError } from "../notices.js";
import { navigate } from "../router.js";
import { rulesOf } from "../session/starting.js";
import { cellName } from "../words.js";
import { analysisAddress } from "./address.js";
import { beginsWith, edited } from "./edits.js";

/** @typedef {import("./controller.js").AnalysisController} AnalysisController */

/**
 * @param {Parts} parts
 * @param {AnalysisController} controller
 */
export function notes(parts, controller) {
  const { notebook, signal } = controller;
  parts.ownComment.addEventListener("input", () => controller.comment(parts.ownComment.value));
  onPress(parts.deleteLine, () => remove(controller.branch));
  onPress(parts.deleteRest, () => remove(controller.node));
  onPress(parts.promote, () => (controller.game ? copy(controller).catch(showError) : controller.promote()));

  /** @param {import("./tree.js").MoveNode} node */
  async function remove(node) {
    const hasComments = notebook.lines.some(({ moves, comment }) => comment && beginsWith(moves, node.cells));
    const question = { title: "Delete these moves?", detail: "Your comments on them go too.", yes: "Delete" };
    if (!hasComments || (await confirmed(question, signal))) controller.remove(node);
  }

  return function render() {
    const { game, node, isOpen, isOnMainLine } = controller;
    parts.notes.hidden = !isOpen;
    setValue(parts.ownComment, node.comment);
    parts.promote.hidden = isOnMainLine;
    parts.deleteRest.hidden = game !== null || !isOnMainLine || node.ply === 0;
    const state = notebook.isSaved ? "Saved to your notes, which nobody else sees." : "Saving…";
    const trouble = notebook.isSaved ? "Your notes could not be read." : "Your last changes are only in this browser.";
    setText(parts.notesState, game ? (notebook.error ? "" : state) : "Kept only in this tab, until you keep it in My games.");
    setText(parts.notesError, notebook.error && `${trouble} ${notebook.error}`);
    parts.notesState.hidden = notebook.lines.length === 0;
  };
}

/**
 * A game's own moves cannot change, so another line is the main one only of a copy.
 * @param {AnalysisController} controller
 */
async function copy({ game, node, tree, notebook, signal }) {
  const detail = "The game stays as it was played. A copy in My games gets this as its main line, and all your notes.";
  const question = { title: "Make this the main line of a copy?", detail, yes: "Make a copy", isSafe: true };
  if (!game || !(await confirmed(question, signal))) return;
  const facts = {
    ...rulesOf(game),
    marks: game.players.map(({ mark }) => mark),
    names: game.players.map(({ name }) => name ?? ""),
    setup_moves: Math.min(game.setup_moves, tree.forkOf(node).ply),
  };
  const header = Object.entries(facts).map(([name, values]) => `${name}=${[values].flat().map(encodeURIComponent)}`);
  const { id } = await importRecord(`# ${header.join(" ")}\n${node.end.cells.map((cell) => cellName(game, cell)).join(" ")}`);
  const lines = edited(notebook.lines, { kind: "add", moves: game.moves.map(({ cell }) => cell) });
  await send("PUT", gamePath(id, "/notes"), { body: { lines } });
  if (!signal.aborted) navigate(analysisAddress({ id, ply: node.ply }));
}
