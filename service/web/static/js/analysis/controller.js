// @ts-check
// Owns what the analysis board shows: a tree of moves, a place in it, and what the engine has said of them.

import { gamePath } from "../api.js";
import { isPlainPair } from "../board/look.js";
import { Lookup } from "../game/lookup.js";
import { startsWith } from "../game/position.js";
import { Model } from "../model.js";
import { showError } from "../notices.js";
import { rewriteAddress } from "../router.js";
import { isEngineAllowed, ownSeats } from "../seats.js";
import { sound } from "../sounds.js";
import { sideOf } from "../words.js";
import { analysisAddress, boardFields, cellsIn, namesOf } from "./address.js";
import { beginsWith } from "./edits.js";
import { Evaluations } from "./evaluation.js";
import { GameNotebook, Notebook } from "./notebook.js";
import { save, saved } from "./saved.js";
import { MoveTree } from "./tree.js";

export const PACE_MS = 800;

/** @typedef {import("./tree.js").MoveNode} MoveNode */

export class AnalysisController extends Model {
  /** @type {Game | null} null on a board that was opened empty or from a position */
  game = null;
  /** @type {{from: MoveNode, to: MoveNode} | null} the line that is numbered on the board */
  shown = null;
  isEvaluating;
  /** Whether a line has been asked for, and the engine has yet to give it. */
  isSeekingLine = false;
  #review = new Lookup(() => this.changed());
  /** Until the reader moves, a review that arrives may take them to its turning point. */
  #awaitsReview = false;
  /** @type {number | undefined} */
  #player;

  /**
   * @param {Setup | Game} setup
   * @param {Position} start
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  constructor(setup, start, query, signal) {
    super();
    this.setup = setup;
    this.signal = signal;
    this.tree = new MoveTree(setup, start);
    this.evaluations = new Evaluations(setup, () => this.changed());
    const { tree } = this;
    const given = { moves: tree.add(tree.root, "id" in setup ? [] : cellsIn(setup, query.get("moves"))).cells, comment: null };
    /** @type {Notebook} */
    this.notebook = "id" in setup ? new GameNotebook(setup, signal) : new Notebook(history.state?.notes ?? [given]);
    if ("id" in setup) this.#take(setup);
    this.#growTree();
    const { main } = tree;
    const fork = main[Number(query.get("ply") ?? NaN)] ?? main[main.length - 1];
    this.node = this.isOpen ? tree.add(fork, cellsIn(setup, query.get("line"))) : fork;
    const from = this.node.path[Number(query.get("shown") ?? NaN)];
    if (from && this.isOpen) this.shown = { from, to: tree.add(this.node, cellsIn(setup, query.get("rest"))) };
    this.isEvaluating = this.isOpen && query.has("evaluation");
    if (query.has("review") && this.canReview) this.askForReview({ stay: query.has("ply") });
    this.notebook.watch(() => {
      this.#growTree();
      this.changed();
    }, signal);
    this.notebook.sync();
    signal.addEventListener("abort", () => this.#stop());
  }

  /** While a game without hints goes on, it can only be stepped through. */
  get isOpen() {
    return this.game === null || isEngineAllowed(this.game);
  }

  get canReview() {
    return this.isOpen && Boolean(this.game?.moves.length);
  }

  /** @returns {{active: boolean, answer: Review | null, error: string}} */
  get review() {
    return this.#review;
  }

  get isReviewStale() {
    return this.#review.active && this.#review.key !== this.#gameKey;
  }

  get isOnMainLine() {
    return this.tree.forkOf(this.node) === this.node;
  }

  /** Where the side line or the numbered line on show leaves the main line. */
  get fork() {
    return this.tree.forkOf(this.shown?.from ?? this.node);
  }

  /** What the review says of the move on show. */
  get reviewedMove() {
    return this.isOnMainLine ? this.review.answer?.moves[this.node.ply - 1] : undefined;
  }

  /** A numbered line has the board to itself. */
  get showsEvaluation() {
    const isInLine = this.shown !== null && this.node !== this.shown.to;
    return this.isEvaluating && this.node.position.turn !== null && !isInLine;
  }

  /** Whose side the reader is on: their own seat's, or in another's game that of the player who went wrong. */
  get viewer() {
    const seats = this.game ? ownSeats(this.game) : [];
    const { moves = [], turning_point: ply } = this.review.answer ?? {};
    return /** @type {string | null} */ (seats.length === 1 ? seats[0].mark : (moves[Number(ply) - 1]?.mark ?? null));
  }

  /** The line that stepping follows, from the root. */
  get line() {
    return this.shown?.to.path ?? (this.isOnMainLine ? this.tree.main : this.node.end.path);
  }

  /** @param {MoveNode | undefined} node */
  goTo(node) {
    if (!node) return;
    this.#stop();
    const { shown } = this;
    if (shown && (shown.to.path[node.ply] !== node || node.ply < shown.from.ply)) this.shown = null;
    this.#awaitsReview = false;
    this.node = node;
    this.changed();
  }

  /** @param {MoveNode | undefined} node is shown without any numbered line */
  jumpTo(node) {
    this.shown = null;
    this.goTo(node);
  }

  /** @param {number} count of moves; a negative one goes back */
  step(count) {
    const { line } = this;
    const ply = Math.max(0, Math.min(line.length - 1, this.node.ply + count));
    this.goTo(line[ply] === this.node && count > 0 && this.shown ? this.node.children[0] : line[ply]);
  }

  /** @param {number} cell */
  play(cell) {
    sound("move");
    this.goTo(this.#note(this.tree.add(this.node, [cell])));
  }

  leaveLine() {
    this.jumpTo(this.fork);
  }

  /** The first move of the side line on show, as far back as it is the only one. */
  get branch() {
    const fork = this.tree.forkOf(this.node);
    return this.node.path.findLast(({ parent }) => parent === fork || Number(parent?.children.length) > 1) ?? this.node;
  }

  /** @param {MoveNode} node goes, with all that follows it */
  remove({ cells, parent }) {
    if (!parent) return;
    this.jumpTo(parent);
    const seen = this.notebook.lines.filter(({ moves }) => beginsWith(moves, cells));
    if (seen.length) this.notebook.edit({ kind: "remove", moves: cells, seen });
    else this.notebook.changed(); // it came from the address, and was never kept
  }

  /** Makes the line on show the main one, on a board without a game. */
  promote() {
    this.shown = null;
    this.notebook.edit({ kind: "promote", moves: this.node.end.cells });
  }

  /** @param {string} text on the position on show */
  comment(text) {
    this.#stop();
    this.#awaitsReview = false;
    this.notebook.edit({ kind: "comment", moves: this.node.cells, text, replaces: [this.node.comment] });
  }

  /**
   * Numbers these moves on the board, and plays them one by one.
   * @param {MoveNode} from
   * @param {number[]} cells
   */
  showLine(from, cells) {
    const to = this.#note(this.tree.add(from, cells));
    this.jumpTo(from);
    this.shown = { from, to };
    this.#player = setInterval(() => {
      this.node = to.path[this.node.ply + 1] ?? to;
      if (this.node === to) this.#stop();
      sound("move");
      this.changed();
    }, PACE_MS);
    this.changed();
  }

  /**
   * @param {MoveNode} from
   * @param {number[]} opening the line's first moves, after which the engine gives the rest
   */
  async showBestLine(from, opening) {
    const asked = this.node;
    const node = this.#note(this.tree.add(from, opening));
    this.isSeekingLine = true;
    this.changed();
    try {
      const rest = node.position.turn === null ? [] : (await this.evaluations.of(node)).line;
      if (this.node === asked && !this.signal.aborted) this.showLine(from, [...opening, ...rest]);
    } catch (error) {
      if (!this.signal.aborted) showError(error);
    }
    this.isSeekingLine = false;
    this.changed();
  }

  toggleEvaluation() {
    this.isEvaluating = !this.isEvaluating;
    this.jumpTo(this.node);
  }

  toggleReview() {
    if (this.#review.active) this.#review.clear();
    else this.askForReview({ stay: false });
    this.#awaitsReview &&= this.#review.active;
    this.changed();
  }

  /**
   * A game that has not changed keeps its first review, since a search that its time cut short could tell another story.
   * @param {{stay: boolean}} options
   */
  askForReview({ stay }) {
    const { id } = /** @type {Game} */ (this.game);
    const key = this.#gameKey;
    const open = (/** @type {Review} */ { turning_point: ply }) => {
      if (this.#awaitsReview) this.jumpTo(this.tree.main[ply ?? this.node.ply] ?? this.node);
    };
    this.#awaitsReview = !stay;
    const earlier = saved("reviews", id);
    if (earlier?.key === key) {
      this.#review.clear();
      Object.assign(this.#review, earlier);
      open(earlier.answer);
    } else {
      this.#review.ask(key, gamePath(id, `/review?sides=${this.#sides}`), (/** @type {Review} */ answer) => {
        save("reviews", id, { key, answer });
        open(answer);
      });
    }
  }

  /** @param {Game} game as it has gone on */
  receive(game) {
    if (game.version < Number(this.game?.version)) return;
    const before = this.tree.main.at(-1);
    this.#take(game);
    // Moves that the game has taken back stay, as a side line.
    if (before && this.notebook.lines.length) this.#note(before);
    this.#growTree();
    if (!startsWith(game.moves, this.review.answer?.moves ?? [])) this.#review.clear();
    this.changed();
  }

  changed() {
    if (this.signal.aborted) return;
    this.evaluations.want(this.showsEvaluation ? this.node : null);
    this.#remember();
    super.changed();
  }

  /** @param {Game} game */
  #take(game) {
    this.setup = this.game = game;
    this.notebook.played = game.moves.map((move) => move.cell);
    this.tree.setPlayed(this.notebook.played);
  }

  #growTree() {
    const shown = [this.node, this.shown?.to].filter((node) => node !== undefined);
    this.tree.setLines(this.isOpen ? this.notebook.lines : [], shown);
  }

  /** @param {MoveNode} node is kept in the notes, unless the game or they have it */
  #note(node) {
    const isKnown = [this.notebook.played, ...this.notebook.lines.map(({ moves }) => moves)].some((moves) => beginsWith(moves, node.cells));
    if (!isKnown && this.isOpen) this.notebook.edit({ kind: "add", moves: node.cells });
    return node;
  }

  /** What the review's words are to call the players, where the board does not show their marks. */
  get #sides() {
    return isPlainPair(this.setup) ? String(this.setup.players.map(({ mark }) => sideOf(this.setup, mark))) : "";
  }

  get #gameKey() {
    return JSON.stringify([this.tree.main.at(-1)?.cells, this.game?.winner, this.game?.setup_moves, this.#sides]);
  }

  #stop() {
    clearInterval(this.#player);
    this.#player = undefined;
  }

  #remember() {
    const { game, setup, tree, node, shown } = this;
    const names = (/** @type {MoveNode} */ from, /** @type {MoveNode} */ to) => namesOf(setup, to.cells.slice(from.ply));
    const fork = tree.forkOf(node);
    const address = analysisAddress({
      ...(game ? { id: game.id } : { ...boardFields(setup, tree.root.position), moves: names(tree.root, tree.root.end) }),
      ply: !this.#awaitsReview && fork.ply,
      line: names(fork, node),
      shown: shown?.from.ply,
      rest: shown ? names(node, shown.to) : "",
      review: this.#review.active && "on",
      evaluation: this.isEvaluating && "on",
    });
    rewriteAddress(address, game ? {} : { notes: this.notebook.lines });
  }
}
