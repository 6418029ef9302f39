// @ts-check
// The waiting screen of "Play a stranger".

import { onPress, setEnabled, setText } from "../dom.js";
import { levels } from "../levels.js";
import { keepDrawn } from "../model.js";
import { boardInWords, clockInWords } from "../phrases.js";
import { preferences } from "../preferences.js";
import { gameAddress, navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { seek } from "./seek.js";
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
  levels.load();

  function render() {
    const { wish, found } = seek;
    if (!wish) {
      queueMicrotask(() => signal.aborted || navigate(found ? gameAddress(found.id) : "./", { replace: true }));
      return;
    }
    const terms = [boardInWords(wish), clockInWords(wish.clock), wish.rated ? "Rated" : "Casual"];
    setText(parts.wish, [...terms, ...(wish.pool ? [`Pool ${wish.pool}`] : [])].join(" · "));
    setText(parts.level, levels.label(preferences.chosen.level));
    setText(parts.error, errand.error);
    setEnabled(parts.cancel, !errand.busy);
    setEnabled(parts.bot, !errand.busy);
  }
  keepDrawn([seek, errand, levels], render, signal);
}
