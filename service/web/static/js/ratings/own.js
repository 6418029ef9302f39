// @ts-check
// The reader's own ratings, under "You".

import { poolInWords } from "../clubs/words.js";
import { element, redraw } from "../dom.js";
import { boardInWords } from "../phrases.js";
import { account } from "../session/account.js";
import { ratingInWords } from "../words.js";
import { leaderboardAddress } from "./leaderboard.js";

/** @param {Parts} parts */
export function renderRatings(parts) {
  const ratings = account.me?.ratings ?? [];
  parts.ratingsTable.hidden = parts.ratingsNote.hidden = ratings.length === 0;
  parts.noRatings.hidden = ratings.length > 0;
  redraw(parts.ratings, ratings, () => ratings.map(row));
}

/** @param {Me["ratings"][number]} own */
function row(own) {
  const link = element("a", { href: leaderboardAddress(own, own.pool), "data-route": "" }, boardInWords(own));
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, link, ...(own.pool ? [" ", element("small", {}, poolInWords(own.pool))] : [])),
    element("td", { class: "key" }, ratingInWords(own.rating, own.provisional)),
    element("td", {}, String(own.games)),
  );
}
