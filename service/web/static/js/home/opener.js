// @ts-check
// Opens a record, by file, drop or paste, straight into its review.

import { ApiError } from "../api.js";
import { onSubmit, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { gameAddress, navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { account } from "../session/account.js";

const LARGEST_FILE = 1024 * 1024;

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showOpener(view, route, signal) {
  const parts = openScreen("opener", view, route, "Open a record");
  const errand = new Errand();
  /** @type {File | null} kept, so that it can be opened again with another size, rule or game */
  let file = null;

  /** The file's bytes go as they are: the server knows their encodings. */
  async function importRecord() {
    const body = file ?? new Blob([parts.text.value]);
    if (body.size === 0) throw refusal(file ? "That file is empty." : "Choose a file, or paste a record first.");
    if (body.size > LARGEST_FILE) throw refusal("That is over 1 MiB, which is more than a record of a game takes.");
    const query = new URLSearchParams({ size: parts.size.value, variant: parts.variant.value, game: parts.game.value });
    await account.ensure();
    const game = await send("POST", `v1/games/import?${query}`, { body });
    if (!signal.aborted) navigate(gameAddress(game.id), { review: true });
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

  onSubmit(parts.form, parts.open, () => errand.run(importRecord));
  parts.file.addEventListener("change", () => {
    open(parts.file.files[0]);
    parts.file.value = ""; // or choosing the same file again, mended, would do nothing
  });
  parts.text.addEventListener("input", () => {
    file = null;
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
    setText(parts.error, errand.error && file ? `${file.name}: ${errand.error}` : errand.error);
    setEnabled(parts.open, !errand.busy);
  }
  keepDrawn([errand], render, signal);
}

/** @param {string} detail */
function refusal(detail) {
  return new ApiError(422, { code: "invalid_record", detail });
}
