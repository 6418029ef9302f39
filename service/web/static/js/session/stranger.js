// @ts-check
// The waiting screen of "Play a stranger".

import { onPress, setEnabled, setText } from "../dom.js";
import { showWaiting } from "../home/waiting.js";
import { levels } from "../levels.js";
import { keepDrawn } from "../model.js";
import { preferences } from "../preferences.js";
import { gameAddress, navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { seek, wishInWords } from "./seek.js";
import { rulesOf, startGame } from "./starting.js";

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showStranger(view, route, signal) {
  const parts = openScreen("stranger", view, route, "Looking for an opponent");
  const errand = new Errand();
  const playBot = async () => {
    const players = [{ kind: "human" }, { level: preferences.chosen.level }];
    if (seek.wish) await startGame({ ...rulesOf(seek.wish), players, opening: seek.wish.opening }, signal);
  };
  onPress(parts.cancel, () => errand.run(() => seek.cancel()));
  onPress(parts.bot, () => errand.run(playBot));
  const onChoose = (/** @type {import("./seek.js").Wish} */ terms) => errand.run(() => seek.start(terms));
  showWaiting(parts.waiting, { pool: () => seek.wish?.pool ?? null, onChoose }, signal);
  levels.load();

  function render() {
    const { wish, found } = seek;
    if (!wish && errand.busy && !found) return; // between one search and the next
    if (!wish) {
      queueMicrotask(() => signal.aborted || navigate(found ? gameAddress(found.id) : "./", { replace: true }));
      return;
    }
    setText(parts.wish, wishInWords(wish).join(" · "));
    setText(parts.level, levels.label(preferences.chosen.level));
    setText(parts.error, errand.error);
    setEnabled(parts.cancel, !errand.busy);
    setEnabled(parts.bot, !errand.busy);
  }
  keepDrawn([seek, errand, levels], render, signal);
}
