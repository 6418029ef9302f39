// The form that starts a game.

import { clubChooser } from "../clubs/chooser.js";
import { element, mount, onSubmit, redraw, setEnabled, setText, setValue } from "../dom.js";
import { drawFace } from "../faces.js";
import { LEVELS, levels } from "../levels.js";
import { keepDrawn } from "../model.js";
import { clockInWords, ruleOf, titleOf } from "../phrases.js";
import { showDailyCard } from "../puzzles/daily.js";
import { openScreen } from "../screen.js";
import { account } from "../session/account.js";
import { variantOptions, VARIANTS } from "../variants.js";
import { clockOf, Draft } from "./draft.js";
import { drawPreview } from "./preview.js";
import { seatEditor } from "./seat-editor.js";
import { showWaiting } from "./waiting.js";

const MEASURES = ["rows", "columns", "win_length"];
const OPPONENT_WORDS = {
  human: "Take turns on this screen.",
  guest: "Send a link, and see each move as it is played.",
  stranger: "You meet whoever asks for the same game and clock. There are no hints, and moves are final.",
  watch: "Sit back while the bots play it out.",
};

/** Among many players, a small board fills up before some of them have had moves enough for a line. */
function crowdingInWords({ rows, columns, win_length: length, variant }, players) {
  const able = Math.max(0, rows * columns - (length - 1) * players);
  if (able >= players || variant in VARIANTS) return "";
  const who = able === 0 ? "Nobody" : able === 1 ? "Only the first player" : `Only the first ${able} players`;
  return `${who} can win: the board is full before ${able ? "the others have" : "anybody has"} had ${length} moves. Choose a larger one.`;
}

export function showSetup(view, route, signal) {
  const parts = openScreen("setup", view, route, "");
  const fields = parts.form.elements;
  mount("presets", parts.presets);
  mount("opening", parts.opening);
  mount("clocks", fields.clock);
  fields.variant.append(...variantOptions());
  const draft = new Draft(route.query);
  const renderSeats = seatEditor(parts, draft);
  levels.load();
  showWaiting(parts.waiting, { pool: () => draft.pool, onChoose: (terms) => draft.busy || draft.meet(terms, signal) }, signal);
  showDailyCard(parts.preview.parentElement, signal);
  // A challenge repeats the last game's clock, which a program may have chosen.
  if (![...fields.clock.options].some(({ value }) => value === draft.clock)) {
    fields.clock.append(element("option", { value: draft.clock }, clockInWords(clockOf(draft.clock))));
  }

  function choose(name, value) {
    for (const radio of fields[name]) radio.checked = radio.value === String(value);
  }

  function offer(select, options, value) {
    redraw(select, options, () => options.map(([choice, label]) => element("option", { value: choice }, label)));
    setValue(select, value ?? "");
  }

  const renderClub = clubChooser(parts.typedPool, fields.pool);

  function renderOpponent() {
    const { lineup, opponent, isForStranger, rivals } = draft;
    const { rival } = draft.fields;
    const hasBots = lineup.hasBots && !isForStranger;
    choose("opponent", isForStranger || lineup.seats.length === 2 ? opponent : null);
    choose("side", lineup.side);
    offer(
      fields.level,
      LEVELS.map((level) => [level, levels.name(level)]),
      lineup.level,
    );
    const unlisted = rival && !rivals.some(({ id }) => id === rival) ? [[rival, "The player you chose"]] : [];
    offer(
      fields.rival,
      [["", "Whoever gets the link"], ...unlisted, ...rivals.map(({ id, name }) => [id, name])],
      rival,
    );
    parts.level.hidden = !hasBots;
    parts.rival.hidden = !draft.canChallenge;
    parts.side.hidden = lineup.side === null || isForStranger;
    parts.stakes.hidden = !draft.canRate;
    parts.pool.hidden = !draft.isFormal;
    renderClub();
    parts.own.hidden = opponent === "watch";
    parts.private.hidden = isForStranger;
    fields.think_ms.disabled = !hasBots;
    fields.clock.options[0].disabled = draft.isFormal;
    const challenging = draft.canChallenge && rival && "They find the challenge among their games.";
    const aboutBot = opponent === "bot" && levels.description(lineup.level);
    const summary = challenging || aboutBot || OPPONENT_WORDS[opponent] || "Up to eight play, in any mix.";
    const stakes = isForStranger ? "The result changes your rating." : "A rated game has a clock, and no hints or undo.";
    setText(parts.summary, draft.isRated ? `${summary} ${stakes}` : summary);
    parts.portrait.hidden = opponent !== "bot";
    redraw(parts.portrait, lineup.level, () => [drawFace(lineup.level)]);
    setText(parts.start, isForStranger ? "Play a stranger" : "Start game");
  }

  function renderBoard() {
    const { rules, lineup, isForStranger } = draft;
    choose("preset", draft.preset);
    parts.opening.hidden = !draft.canSwap2;
    fields.win_length.max = Math.max(3, rules.rows || 0, rules.columns || 0);
    for (const name of MEASURES) fields[name].disabled = Boolean(VARIANTS[rules.variant]?.isFixed);
    if (!MEASURES.every((name) => fields[name].validity.valid)) return;
    const marks = isForStranger ? ["X", "O"] : lineup.marks;
    const setup = { ...rules, players: marks.map((mark) => ({ mark })) };
    setText(parts.title, `${titleOf(rules)}.`);
    setText(parts.rule, ruleOf(rules));
    setText(parts.hopeless, crowdingInWords(rules, marks.length));
    redraw(parts.preview, setup, () => [drawPreview(setup)]);
  }

  function render() {
    for (const [name, value] of Object.entries({ ...draft.fields, name: draft.name, clock: draft.clock })) {
      if (typeof value === "boolean") fields[name].checked = value;
      else setValue(fields[name], value);
    }
    fields.allow_hints.disabled = draft.isRated;
    fields.allow_hints.checked = draft.allowsHints;
    fields.allow_undo.disabled = !draft.allowsHints;
    fields.allow_undo.checked &&= draft.allowsHints;
    parts.undoNote.hidden = draft.fields.allow_hints;
    const { extras } = draft;
    setText(parts.extras, extras.join(" · ") || "Board, players, hints");
    parts.extras.classList.toggle("chosen", extras.length > 0);
    parts.more.open = draft.isUnfolded;
    renderOpponent();
    renderBoard();
    renderSeats();
    const { error, refused } = draft;
    setText(parts.error, error && refused ? `Player ${refused.seat + 1}: ${error}` : error);
    setEnabled(parts.start, !draft.busy);
  }

  parts.form.addEventListener("input", ({ target }) => {
    if (target.name) draft.set(target.name, target.type === "checkbox" ? target.checked : target.value);
  });
  parts.fold.addEventListener("click", (event) => {
    event.preventDefault();
    draft.unfold(!draft.isUnfolded);
  });
  // The browser can only point at a field that is on show.
  parts.form.addEventListener("invalid", () => draft.unfold(true), { capture: true });
  // Enter ends a name or a number, not the whole set-up.
  parts.form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches('[type="text"], [type="number"]')) event.preventDefault();
  });
  onSubmit(parts.form, parts.start, () => draft.start(signal));
  keepDrawn([draft, levels, account], render, signal);
}
