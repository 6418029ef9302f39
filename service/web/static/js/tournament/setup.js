// @ts-check
// The form that makes a tournament.

import { clubChooser } from "../clubs/chooser.js";
import { clubOf } from "../clubs/words.js";
import { element, mount, onSubmit, setEnabled, setText } from "../dom.js";
import { clockOf, GAMES, PRESETS, USUAL_CLOCK } from "../home/draft.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { titleOf } from "../phrases.js";
import { navigate } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { account } from "../session/account.js";
import { suitsSwap2 } from "../swap2.js";
import { momentIn, tournamentAddress } from "./words.js";

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showTournamentSetup(view, route, signal) {
  const parts = openScreen("organise", view, route, "New tournament");
  const fields = parts.form.elements;
  const creating = new Errand();
  mount("presets", parts.presets);
  for (const [value, rules] of Object.entries(GAMES).filter(([name]) => !(name in PRESETS))) {
    const [radio, size] = [element("input", { type: "radio", name: "preset", value }), `${rules.rows}×${rules.columns}`];
    parts.presets.append(element("label", {}, radio, element("b", {}, size), ` ${titleOf(rules)}`));
  }
  mount("opening", parts.opening);
  mount("clocks", fields.clock);
  fields.clock.append(parts.perMove);
  fields.preset.value = "classic";
  fields.clock.value = USUAL_CLOCK;
  fields.pool.value = route.query.get("pool") ?? "";
  const renderClub = clubChooser(parts.pool, fields.pool);

  function body() {
    const { system, rated, clock } = fields;
    const openings = parts.openings.hidden ? [] : fields.openings.value.split("\n");
    return {
      name: fields.name.value.trim(),
      system: system.value,
      rounds: system.value === "swiss" ? Number(fields.rounds.value) : null,
      games_per_pairing: Number(fields.games_per_pairing.value),
      auto_advance: fields.auto_advance.checked,
      starts_at: momentIn(fields.starts_at),
      openings: openings.filter((/** @type {string} */ line) => line.trim()),
      game: {
        ...GAMES[fields.preset.value],
        opening: (!parts.opening.hidden && fields.opening.value) || null,
        ...(clock.value.includes("+") ? { clock: clockOf(clock.value) } : { move_seconds: Number(clock.value) }),
        join_seconds: Number(fields.join_seconds.value),
        rated: rated.checked,
        pool: ((rated.checked || clubOf(fields.pool.value)) && fields.pool.value.trim()) || null,
      },
    };
  }

  onSubmit(parts.form, parts.create, () =>
    creating.run(async () => {
      await account.ensure();
      const { id } = await send("POST", "v1/tournaments", { body: body() });
      if (!signal.aborted) navigate(tournamentAddress(id), { replace: true });
    }),
  );
  parts.form.addEventListener("input", () => creating.clear());

  function render() {
    const isSwiss = fields.system.value === "swiss";
    parts.rounds.hidden = fields.rounds.disabled = !isSwiss;
    parts.opening.hidden = !suitsSwap2(GAMES[fields.preset.value]);
    parts.openings.hidden = fields.rated.checked || (!parts.opening.hidden && Boolean(fields.opening.value));
    renderClub(fields.rated.checked);
    setText(
      parts.systemNote,
      isSwiss ? swissInWords(fields.rounds) : "Everybody plays everybody. It suits a small group.",
    );
    setText(parts.error, creating.error);
    setEnabled(parts.create, !creating.busy);
  }
  keepDrawn([creating, account], render, signal);
}

/** @param {HTMLInputElement} field */
function swissInWords(field) {
  const rounds = field.valueAsNumber;
  // Each round halves the number of those who have won every game.
  const fit =
    field.validity.valid && rounds > 1 && rounds < 9
      ? ` ${rounds} rounds suit ${rounds + 1} to ${2 ** rounds} entrants.`
      : "";
  return `Each round pairs those with similar scores, and nobody is knocked out.${fit}`;
}
