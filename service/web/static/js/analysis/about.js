// @ts-check
// What is being analysed, how its board is shown, and the ways to take it elsewhere.

import { ApiError, gamePath } from "../api.js";
import { canShowStones } from "../board/look.js";
import { copyLink } from "../clipboard.js";
import { element, onPress, setText } from "../dom.js";
import { showError } from "../notices.js";
import { boardInWords, demandOf, playersInWords, resultOf } from "../phrases.js";
import { preferences } from "../preferences.js";
import { gameAddress } from "../router.js";
import { fileStem } from "../words.js";
import { sgfOf } from "./sgf.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").AnalysisController} controller
 */
export function about(parts, controller) {
  onPress(parts.share, () => copyLink(location.href, "Link copied. It opens this position."));
  onPress(parts.download, () => download(controller).catch(showError));
  parts.stones.addEventListener("change", () => preferences.choose({ stones: parts.stones.checked }));
  parts.numbers.addEventListener("change", () => preferences.choose({ numbers: parts.numbers.checked }));

  return function render() {
    const { setup, game } = controller;
    setText(parts.subject, game ? playersInWords(game) : "Analysis board");
    const standing = game && `${demandOf(game) ?? resultOf(game)}${game.status === "playing" ? " in the live game" : ""}`;
    setText(parts.standing, [boardInWords(setup), standing].filter(Boolean).join(" · "));
    parts.toGame.hidden = !game;
    if (game) parts.toGame.href = gameAddress(game.id);
    parts.stonesChoice.hidden = !canShowStones(setup);
    parts.stones.checked = preferences.chosen.stones;
    parts.numbers.checked = preferences.chosen.numbers;
    parts.download.hidden = setup.players.length > 2;
  };
}

/** @param {import("./controller.js").AnalysisController} controller */
async function download({ setup, game, tree }) {
  const record = game ? await recordOf(game) : undefined;
  const name = game ? `${fileStem(game)}-analysis` : `Analysis-${new Date().toISOString().slice(0, 10)}`;
  const href = URL.createObjectURL(new Blob([sgfOf(setup, tree, record)], { type: "application/x-go-sgf" }));
  element("a", { href, download: `${name}.sgf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Game} game */
async function recordOf({ id }) {
  const response = await fetch(gamePath(id, "/record?format=sgf")).catch(() => null);
  if (!response?.ok) throw new ApiError(response?.status ?? 0, { code: response ? "" : "unreachable", detail: null });
  return response.text();
}
