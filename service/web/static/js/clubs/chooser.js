// @ts-check
// Lets a form's pool be that of one of the reader's clubs, which nobody could type.

import { element, redraw, setValue } from "../dom.js";
import { account } from "../session/account.js";
import { clubOf } from "./words.js";

/**
 * @param {HTMLElement} typed what asks for a pool by its word. It is hidden while a club is chosen.
 * @param {HTMLInputElement} pool
 */
export function clubChooser(typed, pool) {
  const select = /** @type {HTMLSelectElement} */ (element("select"));
  const label = element("label", { class: "field" }, "Club ", select);
  typed.before(label);
  select.addEventListener("input", () => {
    pool.value = select.value;
    pool.dispatchEvent(new Event("input", { bubbles: true }));
  });

  /** @param {boolean} mayType */
  return function render(mayType = true) {
    const clubs = account.me?.clubs ?? [];
    const chosen = clubOf(pool.value);
    redraw(select, clubs, () => [new Option("None", ""), ...clubs.map((club) => new Option(club.name, club.pool))]);
    setValue(select, chosen?.pool ?? "");
    label.hidden = clubs.length === 0;
    typed.hidden = Boolean(chosen) || !mayType;
  };
}
