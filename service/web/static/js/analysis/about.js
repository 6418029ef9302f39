// @ts-check
// What is being analysed, how its board is shown, and the ways to take it elsewhere.

import { gamePath } from "../api.js";
import { canShowStones } from "../board/look.js";
import { copyLink } from "../clipboard.js";
import { element, onPress, setText } from "../dom.js";
import { importRecord } from "../home/importing.js";
import { showError, showTrouble } from "../notices.js";
import { boardInWords, demandOf, playersInWords, resultOf } from "../phrases.js";
import { preferences } from "../preferences.js";
import { gameAddress, navigate } from "../router.js";
import { analysisAddress } from "./address.js";
import { sgfOf } from "./sgf.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").AnalysisController} controller
 */
export function about(parts, controller) {
  onPress(parts.share, () => copyLink(location.href, "Link copied. It opens this position."));
  onPress(parts.download, () => download(controller).catch(showError));
  onPress(parts.keep, () => keep(controller).catch(showError));
  parts.stones.addEventListener("change", () => preferences.choose({ stones: parts.stones.checked }));
  parts.numbers.addEventListener("change", () => preferences.choose({ numbers: parts.numbers.checked }));

  return function render() {
    const { setup, game } = controller;
    setText(parts.subject, game ? playersInWords(game) : "Analysis board");
    const standing = game && `${demandOf(game) ?? resultOf(game)}${game.status === "playing" ? " in the live game" : ""}`;
    setText(parts.standing, [game?.event, game?.played_on, boardInWords(setup), standing].filter(Boolean).join(" · "));
    parts.toGame.hidden = !game;
    parts.keep.hidden = game !== null;
    if (game) parts.toGame.href = gameAddress(game.id);
    parts.stonesChoice.hidden = !canShowStones(setup);
    parts.stones.checked = preferences.chosen.stones;
    parts.numbers.checked = preferences.chosen.numbers;
    parts.download.hidden = setup.players.length > 2;
  };
}

/** @param {import("./controller.js").AnalysisController} controller */
async function download({ setup, game, tree, notebook }) {
  if (game) {
    await notebook.sync();
    if (notebook.error) showTrouble(notebook.error);
    else element("a", { href: gamePath(game.id, "/record"), download: "" }).click();
    return;
  }
  const href = URL.createObjectURL(new Blob([sgfOf(setup, tree.root)], { type: "application/x-go-sgf" }));
  element("a", { href, download: `Analysis-${new Date().toISOString().slice(0, 10)}.sgf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./controller.js").AnalysisController} controller */
async function keep({ setup, tree, signal }) {
  const { id } = await importRecord(sgfOf(setup, tree.root));
  if (!signal.aborted) navigate(analysisAddress({ id }));
}
