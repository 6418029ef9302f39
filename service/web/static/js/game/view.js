// The view of one game: it joins the parts, and redraws them all from the controller whenever anything changes.

import { lookOf } from "../board/look.js";
import { PlayableBoard } from "../board/playable.js";
import { mount } from "../dom.js";
import { levels } from "../levels.js";
import { keepDrawn } from "../model.js";
import { preferences } from "../preferences.js";
import { showDeadEnd } from "../screen.js";
import { account } from "../session/account.js";
import { about } from "./about.js";
import { actions } from "./actions.js";
import { blocking } from "./blocking.js";
import { clocks } from "./clocks.js";
import { competition } from "./competition.js";
import { GameController } from "./controller.js";
import { draw } from "./draw.js";
import { finale } from "./finale.js";
import { forbiddenNotes } from "./forbidden.js";
import { headline } from "./headline.js";
import { hint, hintNotes } from "./hint.js";
import { invites, joinForm } from "./lobby.js";
import { lookBack } from "./lookback.js";
import { noises } from "./noises.js";
import { onward } from "./onward.js";
import { opening } from "./opening.js";
import { proposal, proposalNotes } from "./proposal.js";
import { roster } from "./roster.js";
import { ruling } from "./ruling.js";

const PANELS = [
  headline,
  roster,
  clocks,
  invites,
  joinForm,
  opening,
  proposal,
  draw,
  actions,
  blocking,
  competition,
  ruling,
  lookBack,
  hint,
  onward,
  about,
  noises,
  finale,
];
const SHORTCUTS = { u: "undo", r: "redo", h: "hint" };
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const ENDS = {
  missing: ["There is no such game", "The link may be incomplete, or the game may have been deleted."],
  deleted: ["This game was deleted", "Whoever started it has removed it."],
};

export function showGame(view, route, routeSignal) {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  routeSignal.addEventListener("abort", () => lifetime.abort());
  const controller = new GameController(route, signal);
  let renderGame = null;

  function render() {
    if (controller.gone) {
      lifetime.abort();
      showDeadEnd(view, ...ENDS[controller.gone]);
    } else if (renderGame) {
      renderGame();
    } else if (controller.isLoaded) {
      renderGame = buildGame(view, controller, route);
    }
  }
  keepDrawn([controller, preferences, levels, account], render, signal);
}

function buildGame(view, controller, route) {
  const parts = mount("game", view);
  const panels = PANELS.map((create) => create(parts, controller));
  let board = null;

  function render() {
    const focused = document.activeElement;
    const { game, position, targets, aimed, faults } = controller;
    if (board?.look !== lookOf(game)) {
      board = new PlayableBoard(game, (cell, options) => controller.pressCell(cell, options));
      parts.stage.replaceChildren(board.element);
    }
    const notes = new Map([
      ...forbiddenNotes(game, position),
      ...proposalNotes(game, position),
      ...hintNotes(game, position, controller.hint.answer),
    ]);
    const order = preferences.chosen.numbers ? position.moves.map((move) => move.cell) : [];
    const unsent = position.live && controller.match.late !== null;
    parts.root.dataset.status = game.status;
    board.show({ ...position, lastCell: position.move?.cell, notes, order, targets, aimed, faults, unsent });
    for (const renderPanel of panels) renderPanel(position);
    // A control that has gone must not take the keyboard's place on the page with it.
    if (!focused.isConnected || focused.closest("[hidden]")) board.focus();
  }

  document.addEventListener("keydown", (event) => onKey(event, parts, controller), { signal: controller.signal });
  render();
  if (!parts.join.hidden) parts.joinTitle.focus({ preventScroll: true });
  else if (route.moved && controller.game.status === "playing") board.focus();
  else if (route.moved) parts.message.focus({ preventScroll: true });
  return render;
}

function onKey(event, parts, controller) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (key === "Escape") {
    controller.cancel();
  } else if (parts.stage.contains(target)) {
    // Single letters work only on the board, where they cannot clash with typing or a screen reader's own keys.
    if (!event.repeat) parts[SHORTCUTS[key.toLowerCase()]]?.click();
  } else if (key in STEPS && !target.matches("input, select")) {
    controller.lookAt(controller.position.ply + STEPS[key]);
  }
}
