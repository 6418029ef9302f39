// Players' colours and the drawing of their marks, each in a 100×100 box.

import { svgElement } from "../dom.js";

const COLOURS = [0, 1, 2, 3, 4, 5, 6, 7];
const FIXED_COLOURS = new Map([
  ["X", 0],
  ["O", 1],
]);
const EMOJI = /\p{Emoji_Presentation}|\uFE0F/u;
const LINE_HEIGHT = 1.1;
const ruler = document.createElement("canvas").getContext("2d");

/** Maps marks to colours regardless of turn order, so that players keep theirs in a rematch. */
export function coloursOf(players) {
  const marks = players.map((player) => player.mark).sort();
  const free = COLOURS.filter((colour) => !marks.some((mark) => FIXED_COLOURS.get(mark) === colour));
  return new Map(marks.map((mark) => [mark, FIXED_COLOURS.get(mark) ?? free.shift()]));
}

/** `initials` stand for a long mark, in places where more could not be read. */
export function drawMark(mark, colour, { initials }) {
  const attributes = { class: "mark", viewBox: "0 0 100 100", "data-colour": colour, "aria-hidden": "true" };
  return svgElement("svg", attributes, ...shapesOf(mark, initials));
}

function shapesOf(mark, initials) {
  const stroke = (d) => svgElement("path", { class: "stroke", d, pathLength: 1 });
  if (mark === "X") return [stroke("M28 28 72 72"), stroke("M72 28 28 72")];
  if (mark === "O") return [stroke("M50 24a26 26 0 0 0 0 52a26 26 0 0 0 0-52")];
  const characters = charactersOf(mark);
  const lines = initials ? [initials] : wrap(characters);
  const lettering = svgElement("g", { class: "lettering" });
  // A tile carries the colour for letters, and tells an initial X from the mark X.
  if (!isEmoji(mark)) {
    lettering.append(svgElement("rect", { x: 11, y: 11, width: 78, height: 78, rx: 20 }));
  } else {
    // An emoji has colours of its own, and a black or a white one would vanish on one of the themes.
    lettering.append(svgElement("circle", { cx: 50, cy: 50, r: 42 }));
  }
  lettering.append(...textsOf(lines));
  return [lettering];
}

export function isEmoji(mark) {
  return EMOJI.test(mark) && charactersOf(mark).length === 1;
}

export function charactersOf(text) {
  return Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map((part) => part.segment) : [...text];
}

function wrap(characters) {
  const words = characters.join("").split(/\s+/);
  if (words.length > 1 && words.length <= 3) return words;
  const perLine = Math.ceil(characters.length / Math.ceil(characters.length / 8));
  const lines = [];
  for (let start = 0; start < characters.length; start += perLine) {
    lines.push(characters.slice(start, start + perLine).join(""));
  }
  return lines;
}

function textsOf(lines) {
  ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  const widest = Math.max(...lines.map((line) => ruler.measureText(line).width));
  const size = Math.min(58, (68 * 100) / widest, 64 / (lines.length * LINE_HEIGHT));
  return lines.map((line, index) => {
    const y = 50 + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    return svgElement("text", { x: 50, y, "font-size": size }, line);
  });
}
