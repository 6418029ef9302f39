// @ts-check
// Opens a record, by file, drop or paste, straight into its review.

import { reviewAddress } from "../analysis/address.js";
import { ApiError } from "../api.js";
import { element, onPress, onSubmit, redraw, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { account } from "../session/account.js";
import { variantOptions } from "../variants.js";
import { counted } from "../words.js";

const LARGEST_FILE = 1024 * 1024;
const MOST_LISTED = 200;
/** @type {Record<string, string>} */
const RESULTS = { "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½" };

/** @typedef {{number: number, players: (string | null)[], result: string | null, moves: number | null}} ListedGame */

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showOpener(view, route, signal) {
  const parts = openScreen("opener", view, route, "Open a record");
  const errand = new Errand();
  parts.variant.append(...variantOptions());
  /** @type {File | null} kept, so that it can be opened again with another size, rule or game */
  let file = null;
  /** @type {ListedGame[]} those of a record that has several */
  let games = [];

  /**
   * The file's bytes go as they are: the server knows their encodings.
   * @param {number} [number] of the game to open, among several
   */
  async function importRecord(number) {
    if (!number) games = [];
    const body = file ?? new Blob([parts.text.value]);
    if (body.size === 0) throw refusal(file ? "That file is empty." : "Choose a file, or paste a record first.");
    if (body.size > LARGEST_FILE) throw refusal("That is over 1 MiB, which is more than a record of a game takes.");
    const defaults = { size: parts.size.value, variant: parts.variant.value, override: "false" };
    const query = new URLSearchParams({ ...defaults, game: String(number ?? "") });
    await account.ensure();
    try {
      const game = await send("POST", `v1/games/import?${query}`, { body });
      if (!signal.aborted) navigate(reviewAddress(game.id));
    } catch (error) {
      if (number || !(error instanceof ApiError && error.games.length)) throw error;
      games = error.games;
      render();
      parts.choiceTitle.focus();
      parts.choice.scrollIntoView();
    }
  }

  /** @param {number} number */
  function choose(number) {
    if (!errand.busy) errand.run(() => importRecord(number));
  }

  /** @param {File | string | undefined} record */
  function open(record) {
    if (!record || errand.busy) return;
    file = record instanceof File ? record : null;
    parts.text.value = file ? "" : record;
    parts.form.requestSubmit();
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function take(event, data) {
    event.preventDefault();
    open(data?.files[0] ?? data?.getData("text"));
  }

  onSubmit(parts.form, parts.open, () => errand.run(() => importRecord()));
  onSubmit(parts.numberForm, parts.openNumber, () => choose(parts.game.valueAsNumber));
  parts.file.addEventListener("change", () => {
    open(parts.file.files[0]);
    parts.file.value = ""; // or choosing the same file again, mended, would do nothing
  });
  parts.text.addEventListener("input", () => {
    file = null;
    games = [];
    errand.clear();
  });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener(
    "paste",
    (event) => {
      const isEditing =
        event.target === parts.text ? parts.text.value !== "" : event.target instanceof HTMLInputElement;
      if (!isEditing) take(event, event.clipboardData);
    },
    { signal },
  );

  function render() {
    const error = errand.error && file ? `${file.name}: ${errand.error}` : errand.error;
    const hasMore = games.length === MOST_LISTED;
    setText(parts.error, games.length ? "" : error);
    setText(parts.choiceError, games.length ? error : "");
    parts.choice.hidden = games.length === 0;
    parts.numberForm.hidden = !hasMore;
    const source = file?.name ?? "the record";
    setText(parts.choiceNote, `${hasMore ? "These are the first" : "There are"} ${counted(games.length, "game")} in ${source}.`);
    redraw(parts.games, games, () => games.map((game) => entry(game, choose)));
    setEnabled(parts.open, !errand.busy);
  }
  keepDrawn([errand], render, signal);
}

/**
 * @param {ListedGame} game
 * @param {(number: number) => void} onChoose
 */
function entry({ number, players, result, moves }, onChoose) {
  const title = players.some(Boolean) ? players.map((name) => name ?? "Unknown").join(" vs ") : `Game ${number}`;
  const facts = [RESULTS[result ?? ""], moves ? counted(moves, "move") : "No moves could be read"].filter(Boolean);
  const small = (/** @type {string} */ text) => element("small", {}, text);
  const button = element("button", {}, small(`${number}. `), element("b", {}, `${title} `), small(facts.join(" · ")));
  onPress(button, () => onChoose(number));
  return element("li", {}, button);
}

/** @param {string} detail */
function refusal(detail) {
  return new ApiError(422, { code: "invalid_record", detail });
}
