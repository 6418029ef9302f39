// @ts-check
// The import of a whole file of games, with its progress and what became of each.

import { element, onSubmit, redraw, setEnabled, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { Errand } from "../screen.js";
import { counted } from "../words.js";
import { droppedInWords, importAll } from "./importing.js";

const MOST_LISTED = 200;

export class Collection extends Errand {
  /** @type {(Blob | string)[]} */
  #pieces = [];
  #count = 0;
  #done = 0;
  /** @type {Awaited<ReturnType<typeof importAll>> | null} */
  #report = null;

  /**
   * @param {Parts} parts
   * @param {() => Record<string, string>} query what the reader has said about the file
   * @param {AbortSignal} signal
   */
  constructor(parts, query, signal) {
    super();
    onSubmit(parts.wholeForm, parts.importAll, () => this.run(() => this.#import({ ...query(), tag: parts.tag.value })));
    keepDrawn([this], () => this.#render(parts), signal);
  }

  /**
   * @param {(Blob | string)[]} pieces
   * @param {number} count of their games
   */
  offer(pieces, count) {
    if (this.busy) return;
    [this.#pieces, this.#count, this.#report] = [pieces, count, null];
    this.clear();
  }

  /** @param {Record<string, string>} query */
  async #import(query) {
    this.#report = await importAll(this.#pieces, query, (done) => {
      this.#done = done;
      this.changed();
    });
  }

  /** @param {Parts} parts */
  #render(parts) {
    const report = this.#report;
    const unread = report?.skipped.filter((game) => !game.duplicate_of) ?? [];
    const known = Number(report?.skipped.length) - unread.length;
    const sentences = report && [
      `Imported ${counted(report.imported, "game")}.`,
      known && `Skipped ${known} that you had imported before.`,
      unread.length && `${unread.length} could not be read.`,
      droppedInWords(report.dropped),
    ];
    parts.whole.hidden = this.#count === 0;
    parts.wholeForm.hidden = report !== null;
    parts.toGames.hidden = report === null;
    setText(parts.importAll, `Import all ${counted(this.#count, "game")}`);
    setEnabled(parts.importAll, !this.busy);
    Object.assign(parts.progress, { hidden: !this.busy, max: this.#count || 1, value: this.#done });
    setText(parts.outcome, sentences?.filter(Boolean).join(" ") ?? "");
    setText(parts.wholeError, this.error && `${this.error} The games so far are kept, and importing again adds the rest.`);
    const listed = unread.slice(0, MOST_LISTED);
    redraw(parts.skipped, listed, () => listed.map(({ number, detail }) => element("li", {}, `Game ${number}: ${detail}`)));
    if (report && document.activeElement === parts.importAll) parts.toGames.focus();
  }
}
