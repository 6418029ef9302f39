// An undo, a redo or a rematch that waits for the other players' consent.

import { onPress, setEnabled, setText } from "../dom.js";
import { showNews } from "../notices.js";
import { isOwnMark, isSeated } from "../seats.js";
import { listOf, nameOf } from "../words.js";
import { historyKey } from "./position.js";

const WISHES = { undo: "to take back a move", redo: "to put back a move", rematch: "for a rematch" };

export function proposal(parts, { match, attempt }) {
  let before = match.game;
  let withdrawn = null;
  const route = () => `/proposals/${encodeURIComponent(match.game.proposal.id)}`;

  onPress(parts.accept, () => attempt(() => match.send("POST", `${route()}/accept`)));
  onPress(parts.decline, () => {
    withdrawn = match.game.proposal.id;
    attempt(() => match.send("DELETE", route()));
  });

  function wasDeclined(game) {
    const asked = before.proposal;
    if (!asked || game.proposal || asked.id === withdrawn || !isOwnMark(game, asked.by)) return false;
    return historyKey(game) === historyKey(before) && game.rematch_id === before.rematch_id;
  }

  return function render() {
    const { game } = match;
    if (wasDeclined(game)) showNews(`Your request ${WISHES[before.proposal.action]} was declined.`);
    before = game;
    parts.proposal.hidden = !game.proposal;
    if (!game.proposal) return;
    const { action, by, waiting_for: awaited } = game.proposal;
    const mine = isOwnMark(game, by);
    const asksMe = awaitsReader(game);
    const wish = `${mine ? "You ask" : `${nameOf(game, by)} asks`} ${WISHES[action]}.`;
    setText(
      parts.proposalText,
      asksMe ? wish : `${wish} Waiting for ${listOf(awaited.map((mark) => nameOf(game, mark)))}.`,
    );
    setText(parts.decline, mine ? "Withdraw" : "Decline");
    parts.accept.hidden = !asksMe;
    parts.decline.hidden = !isSeated(game);
    setEnabled(parts.accept, !match.busy);
    setEnabled(parts.decline, !match.busy);
  };
}

export function awaitsReader(game) {
  return game.proposal.waiting_for.some((mark) => isOwnMark(game, mark));
}
