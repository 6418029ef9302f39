// @ts-check
// Opens a record, by file, drop or paste, straight into its review; or imports all the games that it has.

import { reviewAddress } from "../analysis/address.js";
import { ApiError } from "../api.js";
import { element, onPress, onSubmit, redraw, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { showNews } from "../notices.js";
import { navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { variantOptions } from "../variants.js";
import { counted } from "../words.js";
import { Collection } from "./collection.js";
import { readingsOf } from "./encodings.js";
import { droppedInWords, importRecord, LARGEST_FILE, piecesOf } from "./importing.js";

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

  /** @type {Awaited<ReturnType<typeof readingsOf>>} on offer, once the file's encoding has been refused */
  let readings = [];
  let encoding = "";
  const collection = new Collection(parts, query, signal);

  function query() {
    return { size: parts.size.value, variant: parts.variant.value, override: "false", encoding };
  }

  function forget() {
    [games, readings] = [[], []];
    collection.offer([], 0);
  }

  /**
   * A file's bytes go as they are, for the server to decode.
   * @param {number} [number] of the game to open, among several
   */
  async function openGame(number) {
    if (!number) forget();
    const record = file ?? parts.text.value;
    const bytes = new Blob([record]);
    if (bytes.size === 0) throw refusal(file ? "That file is empty." : "Choose a file, or paste a record first.");
    const large = bytes.size > LARGEST_FILE && (await piecesOf(bytes));
    if (large === null) throw refusal("That is over 1 MiB. Only an SGF file of many games may be larger.");
    try {
      // Asking a large file's first piece for a game that it lacks stores nothing, and shows whether it can be read.
      const game = await importRecord(large ? large.pieces[0] : record, { ...query(), game: String(large ? large.count + 1 : (number ?? "")) });
      if (signal.aborted) return;
      navigate(reviewAddress(game.id));
      if (game.dropped.length) showNews(droppedInWords(game.dropped));
    } catch (error) {
      if (number || !(error instanceof ApiError)) throw error;
      if (error.games.length) {
        games = large ? [] : error.games;
        collection.offer(large ? large.pieces : [record], large ? large.count : error.gameCount);
      } else if (error.errors[0]?.field === "encoding") {
        readings = await readingsOf(bytes);
        if (!readings.length) throw refusal("That is not text. If it is an archive, a picture or a library of RenLib, save the game as SGF first.");
      } else throw error;
      render();
      const title = readings.length ? parts.encodingTitle : parts.wholeTitle;
      title.focus();
      title.closest("section").scrollIntoView();
    }
  }

  /** @param {number} [number] */
  function choose(number) {
    if (!errand.busy && !collection.busy) errand.run(() => openGame(number));
  }

  /** @param {typeof readings[number]} reading */
  function readingEntry({ label, title, names }) {
    const button = element("button", {}, element("b", {}, `${names.join(", ")} `), element("small", {}, title));
    onPress(button, () => {
      encoding = label;
      choose();
    });
    return element("li", {}, button);
  }

  /** @param {File | string | undefined} record */
  function open(record) {
    if (!record || errand.busy || collection.busy) return;
    encoding = "";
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

  onSubmit(parts.form, parts.open, () => choose());
  onSubmit(parts.numberForm, parts.openNumber, () => choose(parts.game.valueAsNumber));
  parts.file.addEventListener("change", () => {
    open(parts.file.files[0]);
    parts.file.value = ""; // or choosing the same file again, mended, would do nothing
  });
  parts.text.addEventListener("input", () => {
    file = null;
    forget();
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
    parts.encoding.hidden = readings.length === 0;
    redraw(parts.readings, readings, () => readings.map(readingEntry));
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
