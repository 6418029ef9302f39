// The view of one game: it joins the parts, and redraws them all whenever anything changes.

import { PlayableBoard } from "../board/playable.js";
import { mount, setTitle } from "../dom.js";
import { clearNotice, showConnection, showError } from "../notices.js";
import { actions } from "./actions.js";
import { BotRunner } from "./bots.js";
import { clock } from "./clock.js";
import { Feed } from "./feed.js";
import { renderHeadline } from "./headline.js";
import { Hint } from "./hint.js";
import { invites, joinForm } from "./lobby.js";
import { Match } from "./match.js";
import { livePosition } from "./position.js";
import { proposal } from "./proposal.js";
import { Replay } from "./replay.js";
import { Review } from "./review.js";
import { roster } from "./roster.js";

const SHORTCUTS = { u: "undo", r: "redo", h: "hint" };

export function showGame(view, route, routeSignal) {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  routeSignal.addEventListener("abort", () => lifetime.abort());

  let render = null;
  const match = new Match(route.gameId, () => {
    if (signal.aborted) return;
    if (render) render();
    else render = buildGame(view, { match, route, feed, signal });
  });

  function onGone(error) {
    lifetime.abort();
    showConnection(true);
    view.replaceChildren();
    const { title, detail } = mount("dead-end", view);
    title.textContent = error ? "There is no such game" : "This game was deleted";
    detail.textContent = error?.message ?? "Whoever started it has removed it.";
    setTitle(title.textContent);
    title.focus();
  }

  const feed = new Feed(match, { onConnection: showConnection, onGone }, signal);
  feed.connect();
}

function buildGame(view, { match, route, feed, signal }) {
  const parts = mount("game", view);
  const context = { match, route, feed, signal, render, attempt };
  const bots = (context.bots = new BotRunner(parts, context));
  const replay = (context.replay = new Replay(parts, context));
  const review = new Review(parts, context);
  const hint = new Hint(parts, context);
  const panels = [clock, roster, invites, joinForm, proposal, actions].map((create) => create(parts, context));
  const board = new PlayableBoard(match.game, (cell) => attempt(() => match.play(cell)));
  parts.stage.append(board.element);

  /** Makes a change, and returns the game, or nothing after it has shown why not. */
  async function attempt(change) {
    if (match.busy) return null;
    clearNotice();
    replay.close();
    try {
      return await change();
    } catch (error) {
      if (!signal.aborted) showError(error);
      return null;
    }
  }

  function render() {
    const focused = document.activeElement;
    const position = replay.render() ?? livePosition(match);
    const notes = new Map([...review.render(position), ...hint.render(position)]);
    parts.root.dataset.status = match.game.status;
    board.show({ ...position, notes });
    renderHeadline(parts, match, position);
    bots.render();
    for (const renderPanel of panels) renderPanel(position);
    // A control that has gone must not take the keyboard's place on the page with it.
    if (!signal.aborted && (!focused.isConnected || focused.closest("[hidden]"))) board.focus();
  }

  // Single letters work only on the board, where they cannot clash with typing or a screen reader's own keys.
  board.element.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey) parts[SHORTCUTS[event.key.toLowerCase()]]?.click();
  });
  parts.root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    replay.close();
    render();
  });

  render();
  if (!parts.join.hidden) parts.guestName.focus({ preventScroll: true });
  else if (route.moved && match.game.status === "playing") board.focus();
  else if (route.moved) parts.message.focus({ preventScroll: true });
  return render;
}
