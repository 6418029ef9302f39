// @ts-check
// The tab's title: how many games need the reader, then what is on show.

let subject = "";
let waiting = 0;

/** @param {string} text */
export function setTitle(text) {
  subject = text;
  show();
}

/** @param {number} count */
export function setTitleCount(count) {
  waiting = count;
  show();
}

function show() {
  document.title = `${waiting ? `(${waiting}) ` : ""}${subject ? `${subject} · ` : ""}Tic-tac-toe`;
}
