// "My games": those that the reader's session started, joined or is challenged to.

import { element, redraw } from "../dom.js";
import { keepDrawn } from "../model.js";
import { addressOf } from "../router.js";
import { openScreen } from "../screen.js";
import { account } from "../session/account.js";
import { news } from "../session/news.js";
import { entries } from "./entries.js";
import { GameList } from "./list.js";
import { search } from "./search.js";

export function showGames(view, route, signal) {
  const parts = openScreen("games", view, route, "My games");
  const filters = search(parts, route.query);
  const isSearch = Object.keys(filters).length > 0;
  const list = new GameList(filters, signal);
  const renderEntries = entries(parts, list, signal);

  function render() {
    const needing = isSearch ? [] : account.needing;
    const others = list.games.filter((game) => !needing.some(({ id }) => id === game.id));
    const tags = [...new Set(list.games.map((game) => game.tag).filter(Boolean))];
    parts.needingSection.hidden = needing.length === 0;
    parts.othersTitle.hidden = needing.length === 0 || others.length === 0;
    const isEmpty = list.isLoaded && !list.hasMore && needing.length + others.length === 0;
    parts.empty.hidden = !isEmpty || isSearch;
    parts.noneFound.hidden = !isEmpty || !isSearch;
    parts.search.hidden = !parts.empty.hidden;
    parts.download.hidden = isEmpty;
    redraw(parts.tags, tags, () => tags.map(tagLink));
    renderEntries([
      [parts.needing, needing],
      [parts.list, others],
    ]);
  }
  keepDrawn([list, account, news], render, signal);
}

function tagLink(tag) {
  const attributes = { class: "button", href: addressOf({ view: "tag", tag }), "data-route": "", "data-icon": "cup" };
  return element("a", attributes, element("span", {}, tag));
}
