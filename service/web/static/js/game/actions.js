// Undo, redo, reset, abort, resign and rematch, and the bots' controls. A button shows only if this game can have a
// use for it, and is enabled only when the server would take it.

import { onPress, setEnabled, setText, setValue } from "../dom.js";
import { confirmed } from "../notices.js";
import { preferences } from "../preferences.js";
import { awaitsReader, hasOtherPeople, isSeated, ownSeats, runsBots } from "../seats.js";
import { nameOf } from "../words.js";

const ACTIONS = ["undo", "redo", "reset", "abort", "resign", "rematch"];
const CLEARING = {
  title: "Clear the board?",
  detail: "The moves so far cannot be brought back.",
  yes: "Yes, clear it",
};

/** While a game runs, a button that is only idle for now keeps its place. */
function relevant(game) {
  const runs = game.status === "playing";
  return {
    undo: game.allow_undo && (runs || game.can_undo),
    redo: game.allow_undo && (runs || game.can_redo),
    reset: game.can_reset,
    abort: game.can_abort,
    resign: runs && isSeated(game),
    rematch: !runs && game.can_rematch && !game.tournament_id,
  };
}

function available(game) {
  return {
    ...relevant(game),
    undo: game.can_undo,
    redo: game.can_redo,
    reset: game.can_reset && (game.status === "finished" || game.moves.length > 0 || game.can_redo),
    rematch: game.can_rematch && (!game.proposal || awaitsReader(game)),
  };
}

/** Of the reader's seats, the one that moves soonest. */
function resigner(game, turn) {
  const seats = ownSeats(game);
  const next = game.players.findIndex((player) => player.mark === turn);
  return (seats.find((player) => game.players.indexOf(player) >= next) ?? seats[0]).mark;
}

function forfeitInWords(game, mark) {
  const others = game.players.filter((player) => player.mark !== mark);
  const after = game.can_reset ? ". Reset can start the game again." : ", and the game is over for good.";
  return others.length === 1
    ? `${nameOf(game, others[0].mark)} wins${after}`
    : `That ends the game for all ${game.players.length} players, and nobody wins.`;
}

export function actions(parts, controller) {
  const { match, bots, signal } = controller;

  async function perform(action) {
    const { game, livePosition } = controller;
    let body;
    if (action === "resign") {
      body = { mark: resigner(game, livePosition.toAct) };
      const title = `Resign as ${nameOf(game, body.mark)}?`;
      if (!(await confirmed({ title, detail: forfeitInWords(game, body.mark), yes: "Yes, give up" }, signal))) return;
    }
    if (action === "reset" && !(await confirmed(CLEARING, signal))) return;
    bots.running = false;
    const asSeen = (action === "undo" || action === "redo") && hasOtherPeople(game);
    const wanted = () => available(controller.game)[action];
    const answer = await controller.attempt(match.send(action, "POST", `/${action}`, { body, asSeen, wanted }));
    if (answer && answer.id !== match.id) controller.goTo(answer.id);
  }

  for (const action of ACTIONS) onPress(parts[action], () => perform(action));
  onPress(parts.run, () => bots.toggle());
  onPress(parts.step, () => bots.step());
  parts.pace.addEventListener("change", () => preferences.choose({ pace: Number(parts.pace.value) }));

  return function render(position) {
    const { game } = controller;
    const takesPart = isSeated(game) || runsBots(game);
    const can = available(game);
    // These act on the live game, so a replay has none of them.
    // Nor has a game with a rematch: to reopen it would cut it out of its series, and lose the score.
    const offered = takesPart && position.live && !controller.series.next;
    // The game may end on the server while its last moves are still being shown.
    const shown = relevant({ ...game, status: position.status });
    for (const action of ACTIONS) {
      const repeats = (action === "undo" || action === "redo") && !hasOtherPeople(game);
      parts[action].hidden = !offered || !shown[action];
      setEnabled(parts[action], offered && can[action] && (repeats || !match.isDoing(action)));
    }
    parts.actions.hidden = !parts.actions.querySelector("button:not([hidden])");

    parts.botControls.hidden = !runsBots(game) || game.status !== "playing";
    setValue(parts.pace, preferences.chosen.pace);
    setText(parts.run, bots.running ? "Pause" : "Play");
    parts.run.dataset.icon = bots.running ? "pause" : "play";
  };
}
