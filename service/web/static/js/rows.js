// @ts-check
// Draws a list that changes while it is being used.

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rows that have not changed are left alone, so a press that has begun on one still lands. A row that is rebuilt or
 * moved keeps the keyboard's focus.
 * @template {{id: string}} Row
 * @param {HTMLElement} list
 * @param {Row[]} rows everything that `build` draws from, as JSON
 * @param {(row: Row) => HTMLElement} build
 */
export function drawRows(list, rows, build) {
  const nodes = /** @type {HTMLElement[]} */ ([...list.children]);
  const focusedRow = nodes.find((node) => node.contains(document.activeElement));
  const focusedControl = focusedRow ? controlsOf(focusedRow).findIndex((node) => node === document.activeElement) : -1;
  const reusable = new Map(nodes.map((node) => [drawnFrom.get(node), node]));
  const wanted = rows.map((row) => {
    const source = JSON.stringify(row);
    const node = reusable.get(source) ?? build(row);
    node.dataset.id = row.id;
    drawnFrom.set(node, source);
    return node;
  });
  for (const node of nodes) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, index) => {
    if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
  });
  const successor = focusedRow && wanted.find((node) => node.dataset.id === focusedRow.dataset.id);
  if (successor) controlsOf(successor)[focusedControl]?.focus({ preventScroll: true });
}

/** @param {HTMLElement} row */
function controlsOf(row) {
  return /** @type {HTMLElement[]} */ ([...row.querySelectorAll("a, button")]);
}
