// @ts-check
// What is heard of a game: each new move, an offer of a draw, and its end.

import { onPress } from "../dom.js";
import { preferences } from "../preferences.js";
import { awaitsDrawAnswer, outcomeOf } from "../seats.js";
import { sound, wakeSound } from "../sounds.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function noises(parts, controller) {
  let heard = controller.livePosition;
  let wasOffered = awaitsDrawAnswer(controller.game);
  onPress(parts.sound, () => {
    preferences.choose({ sound: !preferences.chosen.sound });
    wakeSound();
    sound("move");
  });

  return function render() {
    const { game, livePosition: now } = controller;
    parts.sound.setAttribute("aria-pressed", preferences.chosen.sound);
    parts.sound.dataset.icon = preferences.chosen.sound ? "sound" : "mute";
    if (now.ply > heard.ply) sound("move");
    if (now.status === "playing" && heard.status === "waiting") sound("call");
    if (now.status === "finished" && heard.status !== "finished") sound(outcomeOf(game) ?? "over");
    if (awaitsDrawAnswer(game) && !wasOffered) sound("call");
    heard = now;
    wasOffered = awaitsDrawAnswer(game);
  };
}
