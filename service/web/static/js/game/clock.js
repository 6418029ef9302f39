// The countdown to the deadline. It only shows the time: the server ends the game.

import { serverNow } from "../api.js";
import { setText } from "../dom.js";
import { duration } from "../words.js";

const TICK_MS = 200;
const URGENT_SECONDS = 5;

export function clock({ clock: face }, { match, signal }) {
  function render() {
    const { deadline, move_seconds: allowed } = match.game;
    face.hidden = deadline === null;
    if (face.hidden) return;
    const left = Math.max(0, Math.min(allowed, (Date.parse(deadline) - serverNow()) / 1000));
    setText(face, duration(Math.ceil(left)));
    face.classList.toggle("urgent", left <= URGENT_SECONDS);
    face.style.setProperty("--left", left / allowed);
  }

  if (match.game.move_seconds !== null) {
    const ticking = setInterval(render, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }
  return render;
}
