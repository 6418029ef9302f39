// @ts-check
// The reader's side lines and comments. A game's are its notes on the server; until they are stored there, the browser
// keeps the edits.

import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { Model } from "../model.js";
import { newKey } from "../net/send.js";
import { explain } from "../notices.js";
import { account } from "../session/account.js";
import { cellsIn } from "./address.js";
import { beginsWith, edited, isSame } from "./edits.js";
import { save, saved, savedIds } from "./saved.js";

const SAVE_MS = 400;
const RETRY_MS = 3000;

/**
 * @typedef {import("./edits.js").Line} Line
 * @typedef {import("./edits.js").Edit} Edit
 * @typedef {Edit & {id: string}} Unsaved
 */

/** That of a board without a game. */
export class Notebook extends Model {
  /** Why the notes are not stored, in words. */
  error = "";
  isSaved = true;
  /** @type {number[]} the game's own moves, which need no line */
  played = [];

  /** @param {Line[]} lines */
  constructor(lines) {
    super();
    this.lines = lines;
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.lines = edited(this.lines, edit);
    this.changed();
  }

  async sync() {}
}

export class GameNotebook extends Notebook {
  #id;
  /** @type {Unsaved[]} */
  #unsaved;
  #turn = Promise.resolve();
  /** @type {number | undefined} */
  #timer;
  #otherTabs = new BroadcastChannel(`tictactoe:${location.pathname}:notes`);

  /**
   * @param {Game} game
   * @param {AbortSignal} [signal] until which it follows what other tabs and devices store
   */
  constructor(game, signal) {
    super([]);
    this.#id = game.id;
    this.#unsaved = saved("edits", game.id) ?? [];
    /** @type {string[]} from before side lines were kept on the server */
    const names = saved("lines", game.id) ?? [];
    this.#keep([...this.#unsaved, ...names.map((line) => withId({ kind: "add", moves: cellsIn(game, line) }))]);
    if (names.length) save("lines", game.id, null);
    this.lines = this.#unsaved.reduce(edited, this.lines);
    if (!signal) return;
    this.#otherTabs.addEventListener("message", ({ data }) => data === game.id && this.sync(), { signal });
    document.addEventListener("visibilitychange", () => this.sync(), { signal });
  }

  /** @param {Edit} edit */
  edit(edit) {
    const earlier = this.#unsaved.findLast(({ moves, kind }) => kind === "remove" || (kind === "comment" && isSame(moves, edit.moves)));
    // Typing is one edit, which replaces whichever of its own states has been stored.
    const goesOn = edit.kind === "comment" && earlier?.kind === "comment";
    const others = this.#unsaved.filter((each) => !goesOn || each !== earlier);
    this.#keep([...others, withId(goesOn ? { ...edit, replaces: earlier.replaces } : edit)]);
    super.edit(edit);
    this.#syncIn(SAVE_MS);
  }

  /** Stores what is unsaved, and takes in what others have stored. */
  sync() {
    clearTimeout(this.#timer);
    this.#turn = this.#turn.then(async () => {
      try {
        while (!(await this.#exchange()));
        this.error = "";
      } catch (error) {
        this.error = explain(error);
        if (error instanceof ApiError && (error.mayPass || error.status === 429)) this.#syncIn(RETRY_MS);
      }
      this.changed();
    });
    return this.#turn;
  }

  /** False if it must be tried again. */
  async #exchange() {
    if (this.#unsaved.length && !account.me) await account.ensure();
    const path = gamePath(this.#id, "/notes");
    let version = 0;
    /** @type {{lines: Line[]}} */
    let { lines } = await request("GET", path, { ...QUICKLY, onVersion: (/** @type {number} */ read) => (version = read) });
    const sent = this.#unsaved;
    if (sent.length) {
      for (const edit of sent) if (edit.kind === "comment" && !edit.replaces.includes(edit.text)) edit.replaces.push(edit.text);
      this.#keep(sent);
      lines = sent.reduce(edited, lines).filter(({ moves, comment }) => comment || !beginsWith(this.played, moves));
      try {
        await request("PUT", path, { body: { lines }, version });
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.code === "version_mismatch") return false;
        // One illegal line, such as that of a mistyped link, must not keep all the others from being stored.
        const illegal = error.code === "invalid_position" && lines[Number(error.errors[0]?.field.match(/\d+/))];
        const rest = this.#unsaved.filter(({ moves }) => !(illegal && isSame(moves, illegal.moves)));
        if (rest.length === this.#unsaved.length) throw error;
        this.#keep(rest);
        return false;
      }
      this.#keep(this.#unsaved.filter((edit) => !sent.includes(edit)));
      this.#otherTabs.postMessage(this.#id);
    }
    this.lines = this.#unsaved.reduce(edited, lines);
    return true;
  }

  /** @param {number} milliseconds */
  #syncIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), milliseconds);
  }

  /** @param {Unsaved[]} unsaved in place of this tab's own; another tab's stay */
  #keep(unsaved) {
    /** @type {Unsaved[]} */
    const kept = saved("edits", this.#id) ?? [];
    const all = [...kept.filter((edit) => !this.#unsaved.some(({ id }) => id === edit.id)), ...unsaved];
    if (kept.length || all.length) save("edits", this.#id, all.length ? all : null);
    this.#unsaved = unsaved;
    this.isSaved = unsaved.length === 0;
  }
}

/** @param {Edit} edit */
function withId(edit) {
  return { ...edit, id: newKey() };
}

/**
 * Stores what this browser alone still has, so that it is on the reader's other devices without being opened here.
 * @param {string | null} shown the game whose own board does so
 */
export async function storeKeptNotes(shown) {
  for (const id of new Set([...savedIds("lines"), ...savedIds("edits")].filter((other) => other !== shown))) {
    try {
      await new GameNotebook(await request("GET", gamePath(id), QUICKLY)).sync();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "game_not_found")) return;
      for (const kind of /** @type {const} */ (["lines", "edits"])) save(kind, id, null);
    }
  }
}
