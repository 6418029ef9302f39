// @ts-check
// The game being set up. The form is drawn from this, and the tab keeps it. Back finds the form as it was left; a new
// visit keeps only the choices that stand in plain view.

import { poolInWords } from "../clubs/words.js";
import { ApiError, request } from "../api.js";
import { keep, recall } from "../kept.js";
import { preferences } from "../preferences.js";
import { addressOf, navigate, rememberPlace } from "../router.js";
import { Errand } from "../screen.js";
import { rivalsIn } from "../seats.js";
import { account } from "../session/account.js";
import { seek } from "../session/seek.js";
import { rulesOf, startGame } from "../session/starting.js";
import { suitsSwap2 } from "../swap2.js";
import { USUAL_RULES } from "../variants.js";
import { sessionName } from "../words.js";
import { Lineup } from "./lineup.js";

/** @type {Record<string, Rules>} */
export const PRESETS = {
  classic: { rows: 3, columns: 3, win_length: 3, variant: "freestyle" },
  four: { rows: 6, columns: 6, win_length: 4, variant: "freestyle" },
  connect: { rows: 6, columns: 7, win_length: 4, variant: "gravity" },
  gomoku: { rows: 15, columns: 15, win_length: 5, variant: "freestyle" },
  renju: { rows: 15, columns: 15, win_length: 5, variant: "renju" },
  ultimate: USUAL_RULES.ultimate,
};
/** Those too that have no tile on the home screen. */
export const GAMES = { ...PRESETS, ...USUAL_RULES };
export const USUAL_CLOCK = "300+3";
// With a clock, this is also the time for a first move, so nobody loses while they are away sending the link.
const JOIN_SECONDS = 86_400;

/** The plain fields, as the form holds them. */
const BLANK = {
  rows: "3",
  columns: "3",
  win_length: "3",
  variant: "freestyle",
  clock: "",
  think_ms: "300",
  allow_undo: true,
  allow_hints: true,
  tag: "",
  opening: "",
  mode: "casual",
  pool: "",
  rival: "",
};

const IN_PLAIN_VIEW = ["rows", "columns", "win_length", "variant", "clock", "opening", "mode", "pool"];

/**
 * The set-up of a challenge to a game like this one.
 * @param {string} rival
 * @param {GameFacts} game
 */
export function challengeAddress(rival, game) {
  const clock = game.clock ? `${game.clock.seconds}+${game.clock.increment}` : "";
  const terms = { clock, mode: game.rated ? "rated" : "casual", pool: game.pool ?? "", opening: game.opening ?? "" };
  return addressOf({ challenge: rival, ...rulesOf(game), ...terms });
}

export class Draft extends Errand {
  fields = { ...BLANK };
  lineup = new Lineup(preferences.chosen.level);
  isForStranger = false;
  isUnfolded = false;
  /** @type {string | null} null until the reader types one */
  #name = null;
  /** @type {{id: string, name: string}[]} people whom the reader has played */
  rivals = [];
  /** @type {{seat: number, part: string} | null} the player's field that the server refused */
  refused = null;

  /** Tells this entry in the browser's history from the tab's other visits to the form. */
  #visit = history.state?.visit ?? Math.random();

  /** @param {URLSearchParams} query may name a session to challenge or ask for a stranger, and the game */
  constructor(query) {
    super();
    rememberPlace({ visit: this.#visit });
    const kept = recall("sessionStorage", "draft");
    const rival = query.get("challenge");
    if (kept?.visit === this.#visit) {
      Object.assign(this.fields, kept.fields);
      this.lineup.seats = kept.seats;
      this.isForStranger = kept.isForStranger;
      this.isUnfolded = kept.isUnfolded;
      this.#name = kept.name;
      // The level may have been changed after a game.
      if (this.opponent === "bot" && this.lineup.level !== null) this.lineup.level = preferences.chosen.level;
    } else {
      for (const field of IN_PLAIN_VIEW) {
        const value = query.get(field) ?? kept?.fields[field];
        if (value !== undefined) Object.assign(this.fields, { [field]: value });
      }
      if (!/^\d+\+\d+$/.test(this.fields.clock)) this.fields.clock = "";
      if (kept?.side === 1) this.lineup.side = 1;
      const asked = rival ? "guest" : query.get("opponent") === "stranger" ? "stranger" : null;
      this.#chooseOpponent(asked ?? kept?.opponent ?? "bot");
      this.fields.rival = rival ?? "";
    }
    this.#loadRivals();
  }

  /** What has been chosen under "More options", for the line that shows when they are folded. */
  get extras() {
    const { think_ms: thinkMs, allow_hints: hints, allow_undo: undo, tag } = this.fields;
    const { seats, hasBots } = this.lineup;
    const board = this.preset === null && `${this.fields.rows}×${this.fields.columns}`;
    const others = [
      seats.length > 2 && `${seats.length} players`,
      ...seats.flatMap((seat) => [seat.name.trim(), seat.mark.trim()]),
      hasBots && thinkMs !== BLANK.think_ms && `Bots think for ${Number(thinkMs) / 1000} s`,
      tag.trim() && `Tag ${tag.trim()}`,
      !hints && "No hints",
      !(hints && undo) && "Moves are final",
    ];
    return [board, this.pool && poolInWords(this.pool), ...(this.isForStranger ? [] : others)].filter(Boolean);
  }

  get name() {
    return this.#name ?? account.me?.name ?? "";
  }

  get #typedName() {
    return this.opponent === "watch" ? undefined : this.#name?.trim();
  }

  get opponent() {
    return this.isForStranger ? "stranger" : this.lineup.opponent;
  }

  get canChallenge() {
    return this.opponent === "guest" && this.lineup.seats.length === 2;
  }

  get canSwap2() {
    return suitsSwap2(this.rules) && (this.isForStranger || this.lineup.seats.length === 2);
  }

  get opening() {
    return (this.canSwap2 && this.fields.opening) || null;
  }

  get canRate() {
    return this.isForStranger || this.canChallenge;
  }

  get isRated() {
    return this.canRate && this.fields.mode === "rated";
  }

  /** A game with a stranger or for a rating needs a clock, and may be in a pool. */
  get isFormal() {
    return this.isForStranger || this.isRated;
  }

  get pool() {
    return (this.isFormal && this.fields.pool.trim()) || null;
  }

  get allowsHints() {
    return this.fields.allow_hints && !this.isRated;
  }

  get clock() {
    return this.fields.clock || (this.isFormal ? USUAL_CLOCK : "");
  }

  /** @returns {Rules} */
  get rules() {
    const { rows, columns, win_length: length, variant } = this.fields;
    return { rows: Number(rows), columns: Number(columns), win_length: Number(length), variant };
  }

  get preset() {
    return Object.keys(PRESETS).find((name) => JSON.stringify(PRESETS[name]) === JSON.stringify(this.rules)) ?? null;
  }

  /**
   * @param {string} field
   * @param {string | boolean} value
   */
  set(field, value) {
    if (field === "opponent") {
      this.#chooseOpponent(String(value));
    } else if (field === "level") {
      this.lineup.level = Number(value);
    } else if (field === "side") {
      this.lineup.side = Number(value);
    } else if (field === "preset" || (field === "variant" && String(value) in GAMES)) {
      const rules = Object.entries(GAMES[String(value)]).map(([name, given]) => [name, String(given)]);
      Object.assign(this.fields, Object.fromEntries(rules));
    } else if (field === "name") {
      this.#name = String(value);
      if (this.lineup.you) this.lineup.you.name = "";
    }
    if (field in BLANK) Object.assign(this.fields, { [field]: value });
    this.edited();
  }

  /** @param {string} choice */
  #chooseOpponent(choice) {
    this.isForStranger = choice === "stranger";
    this.fields.rival = "";
    if (this.isForStranger) return;
    this.lineup.opponent = choice;
    this.lineup.level = preferences.chosen[this.#levelPreference];
  }

  /** The level that one likes to watch is not the level that one plays at. */
  get #levelPreference() {
    return this.opponent === "watch" ? "watchLevel" : "level";
  }

  /** @param {boolean} isUnfolded */
  unfold(isUnfolded) {
    this.isUnfolded = isUnfolded;
    this.changed();
  }

  edited() {
    const { level } = this.lineup;
    if (level !== null && !this.isForStranger) preferences.choose({ [this.#levelPreference]: level });
    this.refused = null;
    this.clear();
  }

  changed() {
    const { fields, isForStranger, isUnfolded, opponent } = this;
    const { seats, side } = this.lineup;
    const form = { fields, seats, side, opponent, isForStranger, isUnfolded, name: this.#name };
    keep("sessionStorage", "draft", { ...form, visit: this.#visit });
    super.changed();
  }

  /** @param {AbortSignal} signal */
  start(signal) {
    return this.run(async () => {
      try {
        await (this.isForStranger ? this.#seek(this.#wish(), signal) : startGame(this.#body(), signal, this.#typedName));
        this.#name = null;
      } catch (error) {
        if (error instanceof ApiError) this.#blame(error);
        throw error;
      }
    });
  }

  /**
   * @param {import("../session/seek.js").Wish} terms on which somebody is waiting
   * @param {AbortSignal} signal
   */
  meet(terms, signal) {
    return this.run(() => this.#seek(terms, signal));
  }

  #wish() {
    const { rules, opening, isRated: rated, pool } = this;
    return { ...rules, opening, clock: clockOf(this.clock), rated, pool };
  }

  /**
   * @param {import("../session/seek.js").Wish} wish
   * @param {AbortSignal} signal
   */
  async #seek(wish, signal) {
    await account.ensure(this.#typedName);
    await seek.start(wish);
    if (!signal.aborted) navigate(addressOf({ view: "stranger" }));
  }

  #body() {
    const { think_ms: thinkMs, allow_undo: allowUndo, tag, rival } = this.fields;
    const players = this.lineup.playersWith(this.name.trim());
    const guests = players.filter((player) => player.kind === "guest");
    if (this.canChallenge && rival) Object.assign(guests[0], { session_id: rival });
    return {
      ...this.rules,
      opening: this.opening,
      players,
      think_ms: Number(thinkMs),
      allow_hints: this.allowsHints,
      allow_undo: allowUndo && this.allowsHints,
      rated: this.isRated,
      pool: this.pool,
      tag: tag.trim() || null,
      clock: this.clock && this.opponent !== "watch" ? clockOf(this.clock) : null,
      join_seconds: this.clock && guests.length ? JOIN_SECONDS : null,
    };
  }

  /** @param {ApiError} error */
  #blame(error) {
    const [, seat, part] = /^players\[(\d)\]\.(\w+)/.exec(error.errors[0]?.field ?? "") ?? [];
    if (seat === undefined) return;
    this.refused = { seat: Number(seat), part };
    this.isUnfolded = true;
  }

  async #loadRivals() {
    /** @type {{games: GameFacts[]} | null} */
    const page = await request("GET", "v1/games?limit=50").catch(() => null);
    const seated = (page?.games ?? []).filter((game) => game.players.some((player) => player.yours));
    /** @type {Map<string, string>} */
    const names = new Map();
    for (const { session_id: id, name } of seated.flatMap(rivalsIn)) {
      if (!names.has(id)) names.set(id, sessionName(id, name));
    }
    this.rivals = [...names].map(([id, name]) => ({ id, name }));
    this.changed();
  }
}

/** @param {string} text such as "300+3" */
export function clockOf(text) {
  const [seconds, increment] = text.split("+").map(Number);
  return { seconds, increment };
}
