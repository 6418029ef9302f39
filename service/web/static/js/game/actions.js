// Undo, redo, reset, resign and rematch, each enabled only when the server would take it, and the bots' controls.

import { onPress, setEnabled, setText } from "../dom.js";
import { confirmed } from "../notices.js";
import { gameAddress } from "../router.js";
import { awaitsReader, hasOtherPeople, isSeated, ownSeats, runsBots } from "../seats.js";
import { nameOf } from "../words.js";

const ACTIONS = ["undo", "redo", "reset", "resign", "rematch"];
const CLEARING = {
  title: "Clear the board?",
  detail: "The moves so far cannot be brought back.",
  yes: "Yes, clear it",
};

function available(game) {
  const finished = game.status === "finished";
  const hasHistory = finished || game.moves.length > 0 || game.can_redo;
  const isOpenToRematch = !game.proposal || (game.proposal.action === "rematch" && awaitsReader(game));
  return {
    undo: game.can_undo && !game.proposal,
    redo: game.can_redo && !game.proposal,
    reset: game.allow_undo && hasHistory && !hasOtherPeople(game),
    resign: game.status === "playing" && isSeated(game),
    rematch: finished && isOpenToRematch && !game.players.some((player) => player.left || !player.joined),
  };
}

/** Of the reader's seats, the one that moves soonest. */
function resigner(game, turn) {
  const seats = ownSeats(game);
  const next = game.players.findIndex((player) => player.mark === turn);
  return (seats.find((player) => game.players.indexOf(player) >= next) ?? seats[0]).mark;
}

export function forfeitInWords(game, mark) {
  const others = game.players.filter((player) => player.mark !== mark);
  return others.length === 1
    ? `${nameOf(game, others[0].mark)} wins, and the game is over for good.`
    : `That ends the game for all ${game.players.length} players, and nobody wins.`;
}

export function actions(parts, controller) {
  const { match, bots, signal } = controller;

  async function perform(action) {
    const { game, livePosition } = controller;
    let body;
    if (action === "resign") {
      body = { mark: resigner(game, livePosition.turn) };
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

  return function render(position) {
    const { game } = controller;
    const takesPart = isSeated(game) || runsBots(game);
    const can = available(game);
    // These act on the live game, so a replay has none of them.
    const offered = takesPart && position.live;
    parts.actions.hidden = !offered;
    for (const action of ACTIONS) {
      const repeats = (action === "undo" || action === "redo") && !hasOtherPeople(game);
      setEnabled(parts[action], offered && can[action] && (repeats || !match.isDoing(action)));
    }
    parts.rematch.classList.toggle("primary", can.rematch && !game.proposal);
    parts.nextGame.hidden = takesPart || !game.rematch_id;
    if (game.rematch_id) parts.nextGame.href = gameAddress(game.rematch_id);

    parts.botControls.hidden = !runsBots(game);
    setText(parts.run, bots.running ? "Pause" : "Play");
    parts.run.dataset.icon = bots.running ? "pause" : "play";
    for (const button of [parts.run, parts.step]) setEnabled(button, game.status === "playing");
  };
}
