// @ts-check
// The small boards in a list of games. A list has no moves, so a game is read when its row comes into view.

import { ApiError, gamePath, QUICKLY, request } from "../api.js";
import { lookOf } from "../board/look.js";
import { colourOf } from "../board/pieces.js";
import { svgElement } from "../dom.js";
import { pause } from "../net/send.js";
import { moveCountOf } from "../time.js";

// A browser has six connections to a host, and a press must find one free.
const AT_ONCE = 3;
const RETRY_MS = [1000, 3000, 10_000];
const LARGEST_TILED = 8;

export class Thumbnails {
  /** @type {WeakMap<Element, GameFacts>} */
  #games = new WeakMap();
  /** @type {Element[]} */
  #queue = [];
  #reading = 0;
  #observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      this.#observer.unobserve(target);
      this.#queue.push(target);
      this.#work();
    }
  });

  /** @type {Map<string, Game>} */
  #known = new Map();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** @param {GameFacts | Game} game the stream's games have their moves with them */
  draw(game) {
    const picture = thumbnailOf(game, []);
    if ("moves" in game) this.#known.set(game.id, game);
    const known = this.#known.get(game.id);
    if (known && known.version >= game.version) picture.append(...piecesOf(known));
    else if (moveCountOf(game) > 0) {
      this.#games.set(picture, game);
      this.#observer.observe(picture);
    }
    return picture;
  }

  async #work() {
    if (this.#reading === AT_ONCE) return;
    this.#reading += 1;
    for (let picture; (picture = this.#queue.shift()); ) await this.#fill(picture);
    this.#reading -= 1;
  }

  /** @param {Element} picture stays an empty board if its game cannot be read */
  async #fill(picture) {
    for (const delay of [0, ...RETRY_MS]) {
      if (delay) await pause(delay);
      if (!picture.isConnected) return;
      try {
        const game = await request("GET", gamePath(this.#games.get(picture)?.id), QUICKLY);
        this.#known.set(game.id, game);
        return picture.append(...piecesOf(game));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!error.mayPass && error.status !== 429) return;
      }
    }
  }
}

/**
 * @param {Rules | Setup} rules without players, they are X and O
 * @param {Move[]} moves
 */
export function thumbnailOf(rules, moves) {
  const setup = { players: [{ mark: "X" }, { mark: "O" }], ...rules };
  const viewBox = `-0.2 -0.2 ${setup.columns + 0.4} ${setup.rows + 0.4}`;
  const attributes = { class: "thumbnail", viewBox, "data-kind": lookOf(setup), "aria-hidden": "true" };
  return svgElement("svg", attributes, ...emptyBoard(setup), ...pieces({ ...setup, moves }));
}

/** @param {Setup} setup */
function emptyBoard(setup) {
  const { rows, columns } = setup;
  const tray = svgElement("rect", { x: -0.2, y: -0.2, width: columns + 0.4, height: rows + 0.4, rx: columns / 12 });
  const rx = lookOf(setup) === "discs" ? 0.5 : 0.15;
  const tiles = Array.from({ length: Math.max(rows, columns) > LARGEST_TILED ? 0 : rows * columns }, (_, cell) => {
    const corner = { x: (cell % columns) + 0.07, y: Math.floor(cell / columns) + 0.07 };
    return svgElement("rect", { class: "tile", ...corner, width: 0.86, height: 0.86, rx });
  });
  return [tray, ...tiles];
}

/**
 * The marks that stand, which may be fewer than the moves. A puzzle has only those.
 * @param {Game} game
 * @returns {Move[]}
 */
export function marksOn({ board, moves }) {
  return board?.flat().flatMap((mark, cell) => (mark === null ? [] : [{ mark, cell }])) ?? moves;
}

/** @param {Game} game */
function piecesOf(game) {
  const smallBoards = (game.small_boards ?? []).map(({ winner }, number) => {
    const corner = { x: (number % 3) * 3 + 0.1, y: Math.floor(number / 3) * 3 + 0.1 };
    const look = winner === null ? { class: "tile" } : { class: "held", "data-colour": colourOf(game, winner) };
    return svgElement("rect", { ...look, ...corner, width: 2.8, height: 2.8, rx: 0.3 });
  });
  return [...smallBoards, ...pieces({ ...game, moves: marksOn(game) })];
}

/** @param {Setup & {moves: Move[]}} game */
function pieces(game) {
  const hasRoom = lookOf(game) === "marks" && Math.max(game.rows, game.columns) <= LARGEST_TILED;
  return game.moves.map(({ mark, cell }) => {
    const [x, y] = [(cell % game.columns) + 0.5, Math.floor(cell / game.columns) + 0.5];
    const colour = { "data-colour": colourOf(game, mark) };
    if (colour["data-colour"] === "emoji") return svgElement("text", { x, y }, mark);
    if (!hasRoom || (mark !== "X" && mark !== "O")) return svgElement("circle", { ...colour, cx: x, cy: y, r: 0.45 });
    const d = mark === "X" ? "m-.22-.22l.44.44m0-.44l-.44.44" : "m0-.25a.25.25 0 0 0 0 .5a.25.25 0 0 0 0-.5";
    return svgElement("path", { ...colour, d: `M${x} ${y}${d}` });
  });
}
