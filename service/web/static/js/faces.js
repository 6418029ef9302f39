// @ts-check
// The bots' faces: one robot, with a colour and a hat for each level.

import { svgElement } from "./dom.js";

const ANTENNA = "M23 9h2v7h-2zM24 3a3.5 3.5 0 1 0 .01 0";
/** By level, each with its hue and the outline of its hat. The first is for a bot that has no level. */
const LOOKS = [
  { hue: 220, hat: ANTENNA },
  { hue: 120, hat: "M23 16v-5c-5 1-8-2-8-6 4-1 8 1 9 4 1-4 5-6 10-5 0 5-4 8-9 7v5z" }, // a sprout
  { hue: 160, hat: ANTENNA },
  { hue: 188, hat: "M23 7h2v9h-2zM24 7c-4-4-11-3-11 0s7 4 11 0c4-4 11-3 11 0s-7 4-11 0" }, // a propeller
  { hue: 210, hat: "M11 17c0-13 25-13 25-4h8q2 4-2 4z" }, // a cap
  { hue: 235, hat: "M2 36V26c0-26 44-26 44 0v10h-5V24c-1-17-33-17-34 0v12z" }, // headphones
  { hue: 22, hat: "M28 1 17 10h6l-3 7 12-10h-6z" }, // a spark
  { hue: 335, hat: "M15 3h18v10h7v4H8v-4h7z" }, // a top hat
  { hue: 2, hat: "M9 22C3 17 3 10 7 4c0 7 4 10 11 11zM39 22c6-5 6-12 2-18 0 7-4 10-11 11z" }, // horns
  { hue: 275, hat: "M24 2l19 7-4 1.5V17h-2v-6l-3 1v5H14v-5L5 9z" }, // a mortarboard
  { hue: 44, hat: "M12 17 9 4l8 6 7-8 7 8 8-6-3 13z" }, // a crown
];
/** The eyes and the mouth, as strokes. */
const MOODS = {
  calm: "M18.5 26v3M29.5 26v3M21.5 34q2.5 1.5 5 0",
  thinking: "M20.5 25v2M31.5 25v2M22 34.5h4",
  glad: "M16 28q2.5-4 5 0M27 28q2.5-4 5 0M20 32.5q4 4.5 8 0",
  beaten: "M16.5 25l4 4m0-4-4 4M27.5 25l4 4m0-4-4 4M21 35.5q3-2.5 6 0",
};

/**
 * @param {number | null} level
 * @param {keyof typeof MOODS} [mood]
 */
export function drawFace(level, mood = "calm") {
  const { hue, hat } = LOOKS[level ?? 0];
  const face = svgElement(
    "svg",
    { class: "face", viewBox: "0 0 48 48", "data-mood": mood, "aria-hidden": "true" },
    svgElement("rect", { class: "hat", x: 4, y: 25, width: 40, height: 10, rx: 3 }),
    svgElement("rect", { class: "head", x: 7, y: 15, width: 34, height: 30, rx: 14 - (level ?? 5) * 0.7 }),
    svgElement("path", { class: "hat", d: hat }),
    svgElement("rect", { class: "visor", x: 11, y: 20.5, width: 26, height: 19, rx: 7.5 }),
    svgElement("path", { class: "features", d: MOODS[mood] }),
  );
  face.style.setProperty("--hue", hue);
  return face;
}
