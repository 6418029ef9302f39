// @ts-check
// One round's pairings, each with its board and its games, and the organiser's way to rule on them.

import { gamePath } from "../api.js";
import { element, mount, onPress, setEnabled, setText } from "../dom.js";
import { confirmRuling, mayRule, rulingsOn } from "../game/ruling.js";
import { marksOn, thumbnailOf } from "../home/thumbnails.js";
import { send } from "../net/send.js";
import { showError } from "../notices.js";
import { playersInWords, standingOf } from "../phrases.js";
import { gameAddress } from "../router.js";
import { drawRows } from "../rows.js";
import { counted, inHalves } from "../words.js";
import { Boards } from "./boards.js";
import { isSwiss } from "./words.js";

/**
 * @param {Parts} parts
 * @param {import("./live.js").LiveTournament} live
 */
export function pairings(parts, live) {
  const { signal } = live;
  const boards = new Boards(live.id, signal);
  /** @type {number | null} null follows the present round */
  let chosen = null;
  let present = live.tournament.round;
  const shownRound = () => chosen ?? live.tournament.round;

  /** @param {number} step */
  function turn(step) {
    const round = shownRound() + step;
    chosen = round === live.tournament.round ? null : round;
    render();
  }
  onPress(parts.earlier, () => turn(-1));
  onPress(parts.later, () => turn(1));
  boards.watch(render, signal);

  /** @param {Game} game */
  async function rule(game) {
    const ruling = await chooseRuling(game, parts.root);
    if (!ruling || !(await confirmRuling(ruling, signal))) return;
    await send("POST", gamePath(game.id, "/ruling"), { body: ruling.body }).then(
      (ruled) => boards.receive(ruled),
      showError,
    );
    chosen = null;
    render();
    live.read();
  }

  /** @param {Pairing} pairing */
  function rowOf({ round, first, second, games }) {
    const { tournament, own } = live;
    const ids = second === null ? [first] : [first, second];
    const bye = isSwiss(tournament) ? `A bye: ${counted(tournament.games_per_pairing, "point")}` : "Rests this round";
    const shown = boards.games.get(games.at(-1)?.id ?? "");
    return {
      id: `${round} ${first}`,
      isOwn: ids.includes(own?.session_id ?? ""),
      bye: second === null ? bye : null,
      sides: ids.map((id, side) => ({
        name: live.nameOf(id),
        scores: games.map(({ scores, void: isVoid }) => (isVoid ? "–" : scores ? inHalves(scores[side]) : "")),
      })),
      moves: shown ? marksOn(shown) : [],
      games: games.map(({ id, scores }, index) => {
        const game = boards.games.get(id);
        const state = game ? standingOf(game) : scores ? "Over" : "Under way";
        const label = tournament.games_per_pairing > 1 ? `Game ${index + 1}: ` : "";
        return { id, words: label + state, isOver: scores !== null, mayRule: Boolean(game && mayRule(game)) };
      }),
    };
  }

  /** @param {ReturnType<typeof rowOf>} row */
  function card({ isOwn, bye, sides, moves, games }) {
    const names = sides.map(({ name, scores }) =>
      element("p", { class: "entrant" }, element("b", {}, name), ...scores.map((score) => element("span", {}, score))),
    );
    const attributes = { class: `card pairing${isOwn ? " own" : ""}${bye ? " bye" : ""}` };
    if (bye) return element("li", attributes, ...names, element("small", {}, bye));
    const who = sides.map(({ name }) => name).join(" vs ");
    const lines = games.map((game) => gameLine(game, who));
    const picture = thumbnailOf(live.tournament.game, moves);
    return element("li", attributes, picture, element("div", {}, ...names, ...lines));
  }

  /**
   * @param {ReturnType<typeof rowOf>["games"][number]} game
   * @param {string} who
   */
  function gameLine({ id, words, isOver, mayRule: hasButton }, who) {
    const link = element("a", { href: gameAddress(id), "data-route": "", "aria-label": `${who}. ${words}` }, words);
    const line = element("p", { class: isOver ? "line" : "line running" }, link);
    if (!hasButton) return line;
    const verb = isOver ? "Overrule" : "Rule";
    const button = element("button", { class: "quiet", "aria-label": `${verb}: ${who}. ${words}` }, verb);
    onPress(button, () => rule(/** @type {Game} */ (boards.games.get(id))));
    line.append(button);
    return line;
  }

  function render() {
    const { tournament } = live;
    if (tournament.round !== present) [chosen, present] = [null, tournament.round];
    const round = shownRound();
    const shown = tournament.pairings.filter((pairing) => pairing.round === round);
    parts.round.hidden = round === 0;
    setText(parts.roundTitle, `Round ${round}`);
    setEnabled(parts.earlier, round > 1);
    setEnabled(parts.later, round < tournament.round);
    drawRows(parts.pairings, shown.map(rowOf), card);
    boards.want(
      shown.flatMap(({ games }, row) =>
        games.map(({ id, ...result }) => ({
          id,
          result: JSON.stringify(result),
          isInView: () => isInView(parts.pairings.children[row]),
        })),
      ),
    );
  }
  return render;
}

/** @param {Element} node */
function isInView(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * @param {Game} game
 * @param {HTMLElement} parent
 * @returns {Promise<import("../game/ruling.js").Ruling | undefined>}
 */
function chooseRuling(game, parent) {
  const parts = mount("rulings", parent);
  const rulings = rulingsOn(game);
  setText(parts.title, playersInWords(game));
  setText(parts.detail, standingOf(game));
  parts.choices.append(...rulings.map(({ label }, index) => element("button", { value: index }, label)));
  parts.dialog.showModal();
  return new Promise((resolve) => {
    parts.dialog.addEventListener("close", () => {
      parts.dialog.remove();
      resolve(rulings[Number.parseInt(parts.dialog.returnValue)]);
    });
  });
}
