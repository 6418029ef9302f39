// The list of players under "More options".

import { colourOf, drawPiece } from "../board/pieces.js";
import { element, mount, onPress, redraw, setAttribute, setEnabled, setValue } from "../dom.js";
import { LEVELS, levels } from "../levels.js";

/** Returns a function that brings the list up to date with the line-up. */
export function seatEditor({ seats: list, add }, draft) {
  const { lineup } = draft;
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
      const [kind, level = player.level] = row.role.value.split(" ");
      Object.assign(player, { kind, level: Number(level), mark: row.mark.value, name: row.name.value });
      draft.edited();
    });
    onPress(row.remove, () => {
      lineup.remove(index);
      draft.edited();
      (rows[index]?.remove ?? add).focus();
    });
    rows.push(row);
  }

  onPress(add, () => {
    lineup.add();
    draft.edited();
    rows.at(-1).mark.focus();
  });

  return function render() {
    while (rows.length < lineup.seats.length) addRow();
    while (rows.length > lineup.seats.length) rows.pop().token.parentElement.remove();
    const setup = { ...draft.rules, players: lineup.marks.map((mark) => ({ mark })) };
    const labels = LEVELS.map((level) => levels.label(level));
    lineup.seats.forEach((player, index) => {
      const row = rows[index];
      const { mark } = setup.players[index];
      setValue(row.mark, player.mark);
      setValue(row.name, player.name);
      row.name.placeholder = (player === lineup.you && draft.name) || "Name";
      redraw(row.bots, labels, () => labels.map((label, at) => element("option", { value: `bot ${at + 1}` }, label)));
      setValue(row.role, player.kind === "bot" ? `bot ${player.level}` : player.kind);
      for (const part of ["mark", "name"]) {
        const isRefused = draft.refused?.seat === index && draft.refused.part === part;
        setAttribute(row[part], "aria-invalid", isRefused ? "true" : null);
      }
      row.token.dataset.colour = colourOf(setup, mark);
      redraw(row.token, setup, () => [drawPiece(setup, mark, { brief: true })]);
      setEnabled(row.remove, lineup.canRemove);
    });
    setEnabled(add, lineup.canAdd);
  };
}
