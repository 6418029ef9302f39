// Undo, redo, reset, resign and rematch, each enabled only when the server would take it.

import { onPress, setEnabled } from "../dom.js";
import { confirmed } from "../notices.js";
import { gameAddress, navigate } from "../router.js";
import { hasOtherPeople, isSeated, runsBots } from "../seats.js";
import { awaitsReader } from "./proposal.js";

const QUESTIONS = {
  reset: { title: "Clear the board?", detail: "The moves so far cannot be brought back.", yes: "Yes, clear it" },
  resign: { title: "Give up this game?", detail: "It ends at once, and counts as a forfeit.", yes: "Yes, give up" },
};

function available(game) {
  const finished = game.status === "finished";
  const hasHistory = finished || game.moves.length > 0 || game.can_redo;
  return {
    undo: game.can_undo && !game.proposal,
    redo: game.can_redo && !game.proposal,
    reset: game.allow_undo && hasHistory && !hasOtherPeople(game),
    resign: game.status === "playing" && isSeated(game),
    rematch: finished && (!game.proposal || (game.proposal.action === "rematch" && awaitsReader(game))),
  };
}

export function actions(parts, { match, attempt, signal, bots }) {
  const knownRematch = match.game.rematch_id;
  const goTo = (id) => signal.aborted || navigate(gameAddress(id), { fresh: true });

  async function perform(action) {
    bots.pause();
    if (QUESTIONS[action] && !(await confirmed(QUESTIONS[action]))) return;
    const asSeen = action === "undo" || action === "redo";
    const game = await attempt(() => match.send("POST", `/${action}`, { asSeen }));
    if (game && game.id !== match.id) goTo(game.id);
  }

  for (const action of Object.keys(available(match.game))) onPress(parts[action], () => perform(action));

  return function render() {
    const { game } = match;
    const takesPart = isSeated(game) || runsBots(game);
    const can = available(game);
    parts.actions.hidden = !takesPart;
    for (const action in can) setEnabled(parts[action], takesPart && can[action] && !match.busy);
    parts.rematch.classList.toggle("primary", can.rematch && !game.proposal);
    parts.nextGame.hidden = takesPart || !game.rematch_id;
    if (game.rematch_id) parts.nextGame.href = gameAddress(game.rematch_id);
    // Players follow a rematch that is agreed while they look on. One that was there already would trap Back.
    if (takesPart && game.rematch_id && game.rematch_id !== knownRematch) goTo(game.rematch_id);
  };
}
