// The form that starts a game.

import { request } from "../api.js";
import { isEnabled, mount, redraw, setEnabled, setText } from "../dom.js";
import { explain } from "../notices.js";
import { gameAddress, navigate } from "../router.js";
import { capitalised } from "../words.js";
import { Lineup } from "./lineup.js";
import { drawPreview } from "./preview.js";
import { seatEditor } from "./seat-editor.js";

const MEASURES = ["rows", "columns", "win_length"];
const NUMBER_WORDS = { 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten" };
const BOT_WORDS = {
  easy: "The easy bot plays at random.",
  medium: "The medium bot wins and blocks, but plans nothing.",
  hard: "The hard bot plays well, yet it can be tricked.",
  expert: "The expert bot looks ahead. On 3×3, nobody beats it.",
};
const OPPONENT_WORDS = {
  human: "Take turns on this screen.",
  guest: "Send a link, and see each move as it is played.",
  watch: "Sit back while the bots play it out.",
};

export function showSetup(view, route, signal) {
  const parts = mount("setup", view);
  const fields = parts.form.elements;
  const lineup = new Lineup();
  const renderSeats = seatEditor(parts, lineup, render);
  const measures = () => Object.fromEntries(MEASURES.map((name) => [name, fields[name].valueAsNumber]));

  function choose(name, value) {
    for (const radio of fields[name]) radio.checked = radio.value === String(value);
  }

  function render() {
    choose("opponent", lineup.opponent);
    choose("difficulty", lineup.difficulty);
    choose("side", lineup.side);
    choose("preset", Object.values(measures()).join());
    parts.difficulty.disabled = fields.think_ms.disabled = !lineup.hasBots;
    parts.side.disabled = lineup.side === null;
    fields.move_seconds.disabled = lineup.hasBots;
    fields.win_length.max = Math.max(3, fields.rows.valueAsNumber || 0, fields.columns.valueAsNumber || 0);
    setText(
      parts.clockNote,
      lineup.hasBots ? "A clock is for games without bots." : "Whoever runs out of time forfeits.",
    );
    const aboutBot = lineup.opponent === "bot" && BOT_WORDS[lineup.difficulty];
    setText(parts.summary, aboutBot || (OPPONENT_WORDS[lineup.opponent] ?? "Up to eight play, in any mix."));
    setText(parts.error, "");
    renderSeats();
    if (MEASURES.every((name) => fields[name].validity.valid)) {
      const setup = { ...measures(), players: lineup.players.map(({ mark }) => ({ mark })) };
      setText(parts.headline, `${capitalised(NUMBER_WORDS[setup.win_length] ?? `${setup.win_length}`)} in a row.`);
      redraw(parts.preview, setup, () => [drawPreview(setup)]);
    }
  }

  parts.form.addEventListener("input", ({ target: { name, value } }) => {
    if (name === "opponent") lineup.opponent = value;
    if (name === "difficulty") lineup.difficulty = value;
    if (name === "side") lineup.side = Number(value);
    if (name === "preset") value.split(",").forEach((number, index) => (fields[MEASURES[index]].value = number));
    render();
  });

  parts.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!isEnabled(parts.start)) return;
    setEnabled(parts.start, false);
    setText(parts.error, "");
    const body = {
      ...measures(),
      players: lineup.players,
      allow_undo: fields.allow_undo.checked,
      think_ms: Number(fields.think_ms.value),
      move_seconds: lineup.hasBots ? null : Number(fields.move_seconds.value) || null,
    };
    try {
      const game = await request("POST", "v1/games", { body });
      if (!signal.aborted) navigate(gameAddress(game.id), { fresh: true });
    } catch (error) {
      setText(parts.error, explain(error));
      setEnabled(parts.start, true);
    }
  });

  render();
  if (route.moved) parts.headline.focus({ preventScroll: true });
}
