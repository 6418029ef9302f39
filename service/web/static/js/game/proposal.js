// An undo, a redo or a rematch that waits for the other players' consent.

import { onPress, setEnabled, setText } from "../dom.js";
import { awaitsReader, isOwnMark, isSeated } from "../seats.js";
import { listOf, nameOf } from "../words.js";
import { movesAtStake, noteAnswered, requestInWords } from "./requests.js";

export function proposal(parts, controller) {
  const { match } = controller;

  function answer(method, rest) {
    const asked = controller.game.proposal;
    noteAnswered(asked);
    controller.attempt(match.send("answer", method, `/proposals/${encodeURIComponent(asked.id)}${rest}`));
  }
  onPress(parts.accept, () => answer("POST", "/accept"));
  onPress(parts.decline, () => answer("DELETE", ""));

  return function render() {
    const { game } = controller;
    setText(parts.remark, controller.remark);
    parts.proposal.hidden = !game.proposal;
    if (!game.proposal) return;
    const { by, waiting_for: awaited } = game.proposal;
    const asksMe = awaitsReader(game);
    const wish = requestInWords(game, game.proposal);
    setText(
      parts.proposalText,
      asksMe ? wish : `${wish} Waiting for ${listOf(awaited.map((mark) => nameOf(game, mark)))}.`,
    );
    setText(parts.decline, isOwnMark(game, by) ? "Withdraw" : "Decline");
    parts.accept.hidden = !asksMe;
    parts.decline.hidden = !isSeated(game);
    setEnabled(parts.accept, !match.isDoing("answer"));
    setEnabled(parts.decline, !match.isDoing("answer"));
  };
}

export function proposalNotes(game, position) {
  const moves = position.settled ? movesAtStake(game) : [];
  return moves.map(({ cell }) => [cell, { kind: "undone", words: "Would be taken back" }]);
}
