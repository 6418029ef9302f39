// The players of a game being set up. The quick choices and the full list both edit this one list.

const DEFAULT_MARKS = [..."XOABCDEF"];
const FEWEST_PLAYERS = 2;

const seat = (kind, level) => ({ kind, level, mark: "", name: "", isYours: false });

export class Lineup {
  constructor(level) {
    this.seats = [{ ...seat("human", level), isYours: true }, seat("bot", level)];
  }

  #ofKind(kind) {
    return this.seats.filter((player) => player.kind === kind);
  }

  /** The reader's own seat, which stays theirs while the others change. */
  get you() {
    const people = this.#ofKind("human");
    return people.find((player) => player.isYours) ?? people[0];
  }

  get hasBots() {
    return this.#ofKind("bot").length > 0;
  }

  /** The quick choice that describes the list, or null for a mix. */
  get opponent() {
    const count = this.seats.length;
    if (this.#ofKind("bot").length === count) return "watch";
    if (this.#ofKind("human").length === count) return "human";
    if (this.#ofKind("human").length !== 1) return null;
    return ["bot", "guest"].find((kind) => this.#ofKind(kind).length === count - 1) ?? null;
  }

  /** A quick choice is of one opponent. */
  set opponent(choice) {
    const you = this.you ?? this.seats.find((player) => player.isYours) ?? this.seats[0];
    const other = this.seats.find((player) => player !== you);
    this.seats = this.seats.filter((player) => player === you || player === other);
    for (const player of this.seats) {
      const kind = choice === "watch" ? "bot" : player === you ? "human" : choice;
      // A person's name is not handed to a bot, nor a bot's to a person.
      if ((kind === "bot") !== (player.kind === "bot")) player.name = "";
      Object.assign(player, { kind, isYours: player === you });
    }
  }

  get level() {
    const levels = new Set(this.#ofKind("bot").map((player) => player.level));
    return levels.size === 1 ? [...levels][0] : null;
  }

  set level(level) {
    for (const player of this.seats) player.level = level;
  }

  /** Your place in the order of play, from 0; null when you only watch. */
  get side() {
    return this.you ? this.seats.indexOf(this.you) : null;
  }

  set side(side) {
    const { you } = this;
    this.seats.splice(side, 0, ...this.seats.splice(this.side, 1));
    for (const player of this.seats) player.isYours = player === you;
  }

  get canAdd() {
    return this.seats.length < DEFAULT_MARKS.length;
  }

  get canRemove() {
    return this.seats.length > FEWEST_PLAYERS;
  }

  add() {
    const { kind, level } = this.seats.findLast((player) => player.kind !== "human") ?? this.seats[0];
    this.seats.push(seat(kind, level));
  }

  remove(index) {
    this.seats.splice(index, 1);
  }

  /** Everybody's mark, with those that were left blank filled in. */
  get marks() {
    const chosen = this.seats.map((player) => player.mark.trim());
    const spare = DEFAULT_MARKS.filter(
      (mark) => !chosen.some((taken) => taken.normalize("NFKC").toUpperCase() === mark),
    );
    return chosen.map((mark) => mark || spare.shift());
  }

  /** The `players` of a request. The server gives a session's name only to its one seat, so of several it is said. */
  playersWith(yourName) {
    const { marks } = this;
    const named = this.#ofKind("human").length > 1 ? this.you : null;
    return this.seats.map((player, index) => ({
      kind: player.kind,
      mark: marks[index],
      name: player.name.trim() || (player === named && yourName) || null,
      level: player.kind === "bot" ? player.level : null,
    }));
  }
}
