// @ts-check
// The search of My games. It lives in the address, so that Back and Reload keep it.

import { onSubmit } from "../dom.js";
import { addressOf, navigate } from "../router.js";
import { variantOptions } from "../variants.js";

const FIELDS = ["player", "variant", "tag", "since", "until"];

/**
 * @param {Parts} parts
 * @param {URLSearchParams} query
 * @returns {Record<string, string>} what is searched for, as the list's filters
 */
export function search(parts, query) {
  const filled = (/** @type {(name: string) => string | null} */ valueOf) =>
    Object.fromEntries(FIELDS.map((name) => [name, valueOf(name)?.trim() ?? ""]).filter(([, value]) => value));
  const wanted = filled((name) => query.get(name));
  parts.variant.append(...variantOptions());
  for (const name of FIELDS) parts[name].value = wanted[name] ?? "";
  const isSearch = Object.keys(wanted).length > 0;
  parts.search.open = isSearch;
  parts.everything.hidden = !isSearch;
  parts.download.href = `v1/me/records?${new URLSearchParams(wanted)}`;
  parts.download.textContent = isSearch ? "Download these as SGF" : "Download all as SGF";
  onSubmit(parts.searchForm, parts.find, () => navigate(addressOf({ view: "games", ...filled((name) => parts[name].value) })));
  return wanted;
}
