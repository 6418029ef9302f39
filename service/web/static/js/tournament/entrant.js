// @ts-check
// The reader's own part: entering, what comes next for them, and withdrawing.

import { onPress, onSubmit, setEnabled, setText } from "../dom.js";
import { confirmed } from "../notices.js";
import { dropSecretsFromAddress, gameAddress, navigate } from "../router.js";
import { Errand } from "../screen.js";
import { account } from "../session/account.js";
import { nextGameOf, situationOf } from "./situation.js";
import { leavingInWords, takesEntries } from "./words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

const LEAVING = { title: "Leave this tournament?", detail: "You can enter again by its invite.", yes: "Yes, leave" };

/**
 * @param {Parts} parts
 * @param {LiveTournament} live
 * @param {Route} route
 */
export function entryForm(parts, live, route) {
  const entering = new Errand();
  /** An organiser who plays too, or an entrant who mends their name, has asked for the form. */
  let isTyping = false;
  entering.watch(render, live.signal);
  for (const button of [parts.playToo, parts.rename]) {
    onPress(button, () => {
      isTyping = true;
      render();
      parts.name.focus();
    });
  }
  onSubmit(parts.entry, parts.enter, () =>
    entering.run(async () => {
      const name = parts.name.value.trim();
      await account.ensure();
      await live.send("POST", "/entrants", { invite: live.tournament.invite ?? route.secrets.get("invite"), name });
      if (!live.signal.aborted) dropSecretsFromAddress();
      isTyping = false;
    }),
  );

  function render() {
    const { tournament, own } = live;
    const mayEnter = !own && takesEntries(tournament);
    const isInvited = !tournament.created_by_you && route.secrets.has("invite");
    const mayRename = Boolean(own) && !own?.withdrawn && !own?.paused && tournament.status !== "finished";
    parts.entry.hidden = !(mayEnter && isInvited) && !((mayEnter || mayRename) && isTyping);
    parts.playToo.hidden = !mayEnter || !tournament.created_by_you || isTyping;
    parts.rename.hidden = !mayRename || isTyping;
    parts.closed.hidden = !isInvited || Boolean(own) || mayEnter || tournament.status === "finished";
    parts.name.defaultValue = own?.name ?? account.me?.name ?? "";
    const start = tournament.status === "open" ? "" : `It has begun, so you play from round ${tournament.round + 1}. `;
    const caveat = tournament.created_by_you
      ? "You cannot rule on your own games."
      : "There is nothing to sign up for.";
    setText(parts.entryTitle, own ? "Change your name" : "Enter this tournament");
    setText(parts.enter, own ? "Save" : "Enter");
    setText(parts.entryNote, own ? "It is your name in this tournament only." : start + caveat);
    setText(parts.entryError, entering.error);
    setEnabled(parts.enter, !entering.busy);
  }
  return render;
}

/**
 * @param {Parts} parts
 * @param {LiveTournament} live
 */
export function ownCard(parts, live) {
  const { signal } = live;
  // A game that was there already would trap Back, and keep the reader from the table.
  const known = new Set(live.tournament.pairings.flatMap(({ games }) => games.map(({ id }) => id)));
  onPress(parts.play, () => navigate(gameAddress(nextGameOf(live)?.id), { join: true }));
  onPress(parts.withdraw, async () => {
    const detail = `You ${leavingInWords(live.tournament)}`;
    const withdrawing = { title: "Withdraw from this tournament?", detail, yes: "Yes, withdraw" };
    const question = live.tournament.status === "open" ? LEAVING : withdrawing;
    if ((await confirmed(question, signal)) && live.own) live.withdraw(live.own.session_id);
  });
  onPress(parts.back, () => live.run(() => live.send("POST", "/entrants", {})));

  return function render() {
    const { tournament, own } = live;
    parts.own.hidden = !own;
    parts.withdraw.hidden = !own || own.withdrawn || tournament.status === "finished";
    if (!own) return;
    const next = nextGameOf(live);
    const { title, detail } = situationOf(live, own);
    setText(parts.ownTitle, title);
    setText(parts.ownDetail, detail);
    parts.own.classList.toggle("due", Boolean(next));
    parts.play.hidden = !next;
    parts.back.hidden = !own.paused || !takesEntries(tournament);
    if (!next || known.has(next.id)) return;
    known.add(next.id);
    if (tournament.created_by_you) return; // an organiser's screen may be on the wall
    queueMicrotask(() => signal.aborted || navigate(gameAddress(next.id)));
  };
}

