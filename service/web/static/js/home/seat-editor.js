// The list of players under "More options".

import { coloursOf, drawMark } from "../board/marks.js";
import { mount, onPress, redraw, setEnabled } from "../dom.js";

/** Returns a function that brings the list up to date with the line-up. */
export function seatEditor({ seats: list, add }, lineup, onChange) {
  const rows = [];

  function addRow() {
    const index = rows.length;
    const row = mount("seat", list);
    const who = `Player ${index + 1}`;
    row.mark.setAttribute("aria-label", `${who} mark`);
    row.name.setAttribute("aria-label", `${who} name`);
    row.role.setAttribute("aria-label", `${who} is played by`);
    row.remove.setAttribute("aria-label", `Remove player ${index + 1}`);
    list.lastElementChild.addEventListener("input", () => {
      const player = lineup.seats[index];
      const [kind, difficulty = player.difficulty] = row.role.value.split(" ");
      Object.assign(player, { kind, difficulty, mark: row.mark.value, name: row.name.value });
    });
    onPress(row.remove, () => {
      lineup.remove(index);
      onChange();
      (rows[index]?.remove ?? add).focus();
    });
    rows.push(row);
  }

  onPress(add, () => {
    lineup.add();
    onChange();
    rows.at(-1).mark.focus();
  });

  return function render() {
    while (rows.length < lineup.seats.length) addRow();
    while (rows.length > lineup.seats.length) rows.pop().token.parentElement.remove();
    const players = lineup.players;
    const colours = coloursOf(players);
    lineup.seats.forEach((player, index) => {
      const row = rows[index];
      const { mark } = players[index];
      const colour = colours.get(mark);
      // Assigning even an equal value would cut short the composing of an emoji or an accent.
      if (row.mark.value !== player.mark) row.mark.value = player.mark;
      if (row.name.value !== player.name) row.name.value = player.name;
      row.role.value = player.kind === "bot" ? `bot ${player.difficulty}` : player.kind;
      row.token.dataset.colour = colour;
      redraw(row.token, [mark, colour], () => [drawMark(mark, colour, { brief: true })]);
      setEnabled(row.remove, lineup.canRemove);
    });
    setEnabled(add, lineup.canAdd);
  };
}
