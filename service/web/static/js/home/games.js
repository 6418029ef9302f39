// "My games": those that this browser's session started or joined.

import { gamePath, request, serverNow } from "../api.js";
import { coloursOf, markToken } from "../board/marks.js";
import { element, mount, onPress, setEnabled } from "../dom.js";
import { confirmed, showError } from "../notices.js";
import { gameAddress } from "../router.js";
import { canDelete, isOwnMark } from "../seats.js";
import { boardInWords, botName, counted, listOf } from "../words.js";

const PAGE_SIZE = 12;
const TIME_UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** Under the set-up form the list shows only if it has games; `alone`, it is a view of its own. */
export function showGames(view, { alone }, signal) {
  const parts = mount("games", view);
  let cursor = null;

  function render() {
    const none = parts.list.childElementCount === 0 && !cursor;
    parts.section.hidden = none && !alone;
    parts.empty.hidden = !none;
    parts.more.hidden = !cursor;
  }

  async function loadPage() {
    setEnabled(parts.more, false);
    try {
      const query = new URLSearchParams({ limit: PAGE_SIZE, ...(cursor && { cursor }) });
      const page = await request("GET", `v1/games?${query}`);
      const entries = page.games.map((game) => entryOf(game, remove));
      parts.list.append(...entries);
      if (cursor) entries[0]?.querySelector("a").focus();
      cursor = page.next_cursor;
      render();
    } catch (error) {
      if (!signal.aborted) showError(error);
    }
    setEnabled(parts.more, true);
  }

  async function remove(game, entry) {
    const detail = "Its moves and its links will be gone for good.";
    if (!(await confirmed({ title: "Delete this game?", detail, yes: "Yes, delete" }))) return;
    try {
      await request("DELETE", gamePath(game.id));
    } catch (error) {
      if (error.code !== "game_not_found") return showError(error);
    }
    entry.remove();
    render();
    parts.title.focus({ preventScroll: true });
  }

  onPress(parts.more, loadPage);
  if (alone) {
    parts.section.hidden = false;
    const heading = element("h1", { id: parts.title.id, tabindex: -1 }, parts.title.textContent);
    parts.title.replaceWith(heading);
    parts.title = heading;
    parts.title.focus();
  }
  loadPage();
}

function entryOf(game, remove) {
  const colours = coloursOf(game.players);
  const yourTurn = isOwnMark(game, game.turn);
  const names = game.players.map((player) => player.name || (player.kind === "bot" ? botName(player) : player.mark));
  const who = names.length === 2 ? names.join(" vs ") : listOf(names);
  const link = element(
    "a",
    { href: gameAddress(game.id), "data-route": "" },
    element("span", { class: "tokens" }, ...game.players.map(({ mark }) => markToken(mark, colours.get(mark)))),
    element("b", {}, who),
    element("span", { class: yourTurn ? "state urgent" : "state" }, yourTurn ? "Your turn" : game.message),
    element("small", {}, `${boardInWords(game)} · ${counted(game.move_count, "move")} · ${ago(game.updated_at)}`),
  );
  const entry = element("li", { class: "card" }, link);
  if (canDelete(game)) {
    const button = element("button", { class: "quiet square", "data-icon": "bin", "aria-label": `Delete ${who}` });
    onPress(button, () => remove(game, entry));
    entry.append(button);
  }
  return entry;
}

function ago(time) {
  const seconds = (serverNow() - Date.parse(time)) / 1000;
  const [unit, length] = TIME_UNITS.find(([, size]) => seconds >= size) ?? [];
  return unit ? `${counted(Math.floor(seconds / length), unit)} ago` : "just now";
}
