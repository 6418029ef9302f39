// @ts-check
// What only the organiser has: the invite, and bots, the timetable, and starting, pausing, finishing and deleting.

import { copyLink } from "../clipboard.js";
import { element, onPress, onSubmit, redraw, setEnabled, setText, setValue } from "../dom.js";
import { LEVELS, levels } from "../levels.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { confirmed } from "../notices.js";
import { qrCodeOf } from "../qr.js";
import { addressOf, navigate } from "../router.js";
import { counted } from "../words.js";
import { gamesLeft, isSwiss, momentIn, takesEntries, tournamentAddress, tournamentPath } from "./words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

const DELETING = {
  title: "Delete this tournament?",
  detail: "Its entries and its links will be gone.",
  yes: "Yes, delete",
};
const FINISHING = {
  title: "Finish this tournament now?",
  detail: "Its unfinished games will be void, and the table final.",
  yes: "Yes, finish",
};

/**
 * @param {Parts} parts
 * @param {LiveTournament} live
 */
export function invite(parts, live) {
  let link = "";
  /** @type {string | undefined} */
  let status;
  parts.link.addEventListener("focus", () => parts.link.select());
  onPress(parts.copy, () => copyLink(link, "Invite copied. Anyone who has it can enter."));

  async function drawCode() {
    const picture = await qrCodeOf(link);
    parts.qr.hidden = !picture;
    if (picture) parts.qr.src = picture;
  }

  return function render() {
    const { tournament } = live;
    parts.invite.hidden = tournament.invite === null || !takesEntries(tournament);
    if (parts.invite.hidden) return;
    if (!link) {
      link = tournamentAddress(tournament.id, tournament.invite);
      setValue(parts.link, link);
      drawCode();
    }
    if (status !== tournament.status) parts.invite.open = tournament.status === "open";
    status = tournament.status;
    setText(
      parts.inviteTitle,
      status === "open" ? "Scan the code, or open the link, to enter" : "Invite a late entrant",
    );
  };
}

/**
 * @param {Parts} parts
 * @param {LiveTournament} live
 */
export function controls(parts, live) {
  const { signal } = live;
  onPress(parts.start, async () => {
    if (live.tournament.status === "open" && !(await confirmed(startOf(live.tournament), signal))) return;
    live.run(() => live.send("POST", "/rounds"));
  });
  onPress(parts.pause, () => live.run(() => live.send("PATCH", "", { auto_advance: !live.tournament.auto_advance })));
  onPress(parts.finish, async () => {
    if (await confirmed(FINISHING, signal)) live.run(() => live.send("POST", "/finish"));
  });
  onPress(parts.delete, async () => {
    if (!(await confirmed(DELETING, signal))) return;
    live.run(async () => {
      await send("DELETE", tournamentPath(live.id));
      if (!signal.aborted) navigate(addressOf({ view: "tournaments" }), { replace: true });
    });
  });

  return function render() {
    const { tournament, busy } = live;
    const { status, round, rounds, auto_advance: advances, created_by_you: organises } = tournament;
    const isOpen = organises && status === "open";
    const hasMoreRounds = organises && status === "running" && round < rounds;
    parts.start.hidden = !isOpen && !(hasMoreRounds && !advances && gamesLeft(tournament) === 0);
    parts.pause.hidden = !hasMoreRounds;
    parts.finish.hidden = !organises || status !== "running";
    parts.delete.hidden = !isOpen;
    setText(parts.start, `Start round ${round + 1}`);
    setText(parts.pause, advances ? "Pause after this round" : "Resume");
    parts.pause.dataset.icon = advances ? "pause" : "redo";
    setEnabled(parts.start, !busy && tournament.entrant_count > 1);
    setEnabled(parts.pause, !busy);
  };
}

/**
 * @param {Parts} parts
 * @param {LiveTournament} live
 */
export function arrangements(parts, live) {
  const { starts_at: start, rounds } = parts.timetable.elements;
  let shown = "";
  if (live.tournament.created_by_you) levels.load();
  keepDrawn([levels], drawLevels, live.signal);
  onSubmit(parts.bot, parts.addBot, () =>
    live.run(() => live.send("POST", "/entrants", { level: Number(parts.level.value) })),
  );
  onSubmit(parts.timetable, parts.save, () => {
    const body = {
      ...(!start.disabled && start.value !== start.defaultValue && { starts_at: momentIn(start) }),
      ...(!rounds.disabled && { rounds: rounds.valueAsNumber }),
    };
    live.run(() => live.send("PATCH", "", body));
  });

  function drawLevels() {
    const labels = LEVELS.map((level) => levels.label(level));
    redraw(parts.level, labels, () => labels.map((label, index) => element("option", { value: index + 1 }, label)));
  }

  return function render() {
    const { tournament, busy } = live;
    const { status, round, starts_at: startsAt } = tournament;
    parts.startField.hidden = start.disabled = status !== "open";
    parts.roundsField.hidden = rounds.disabled = !isSwiss(tournament);
    parts.arrange.hidden = !tournament.created_by_you || status === "finished" || (start.disabled && rounds.disabled);
    parts.bot.hidden = !takesEntries(tournament);
    rounds.min = Math.max(round, 1);
    // Only when they have changed, or a new entrant would wipe out what the organiser is typing.
    if (shown !== (shown = `${startsAt} ${tournament.rounds}`)) {
      start.value = start.defaultValue = startsAt ? localTime(startsAt) : "";
      rounds.value = tournament.rounds;
    }
    setEnabled(parts.addBot, !busy);
    setEnabled(parts.save, !busy);
  };
}

/** @param {string} moment */
function localTime(moment) {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {Tournament} tournament */
function startOf(tournament) {
  const { entrant_count: count, rounds } = tournament;
  const most = count - 1 + (count % 2);
  const again = rounds > most ? ` With these, some meet again after ${counted(most, "round")}.` : "";
  const detail = isSwiss(tournament)
    ? `${rounds > 1 ? "Whoever comes late can enter from the next round." : "Nobody can enter after this."}${again}`
    : `It has ${counted(rounds, "round")}, and nobody can enter after this.`;
  return { title: `Start with ${count} entrants?`, detail, yes: "Yes, start" };
}
