// The players of a game being set up. The quick choices and the full list both edit this one list.

const DEFAULT_MARKS = [..."XOABCDEF"];
const FEWEST_PLAYERS = 2;

const seat = (kind, difficulty = "expert") => ({ kind, difficulty, mark: "", name: "" });

export class Lineup {
  seats = [seat("human"), seat("bot")];

  #ofKind(kind) {
    return this.seats.filter((player) => player.kind === kind);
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

  set opponent(choice) {
    const you = this.#ofKind("human")[0] ?? this.seats[0];
    for (const player of this.seats) player.kind = choice === "watch" ? "bot" : player === you ? "human" : choice;
  }

  get difficulty() {
    const levels = new Set(this.#ofKind("bot").map((player) => player.difficulty));
    return levels.size === 1 ? [...levels][0] : null;
  }

  set difficulty(level) {
    for (const player of this.seats) player.difficulty = level;
  }

  /** 0 when you are X and 1 when you are O; null when the game is not a plain one of you against another. */
  get side() {
    const plain = this.seats.length === 2 && this.#ofKind("human").length === 1;
    if (!plain || this.seats.some((player) => player.mark.trim())) return null;
    return this.seats.findIndex((player) => player.kind === "human");
  }

  set side(side) {
    if (side !== this.side) this.seats.reverse();
  }

  get canAdd() {
    return this.seats.length < DEFAULT_MARKS.length;
  }

  get canRemove() {
    return this.seats.length > FEWEST_PLAYERS;
  }

  add() {
    const { kind, difficulty } = this.seats.findLast((player) => player.kind !== "human") ?? this.seats[0];
    this.seats.push(seat(kind, difficulty));
  }

  remove(index) {
    this.seats.splice(index, 1);
  }

  /** The `players` of a request, with the marks that were left blank filled in. */
  get players() {
    const chosen = this.seats.map((player) => player.mark.trim());
    const spare = DEFAULT_MARKS.filter(
      (mark) => !chosen.some((taken) => taken.normalize("NFKC").toUpperCase() === mark),
    );
    return this.seats.map(({ kind, difficulty, name }, index) => ({
      kind,
      mark: chosen[index] || spare.shift(),
      name: name.trim() || null,
      difficulty: kind === "bot" ? difficulty : null,
    }));
  }
}
