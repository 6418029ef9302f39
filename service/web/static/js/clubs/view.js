// @ts-check
// A club: the way in for whoever has its invite, and for its members its leaderboard, tournaments and each other.

import { onPress, onSubmit, setEnabled, setText } from "../dom.js";
import { showWaiting } from "../home/waiting.js";
import { keepDrawn } from "../model.js";
import { confirmed, showNews } from "../notices.js";
import { ranking } from "../ratings/leaderboard.js";
import { addressOf, dropSecretsFromAddress, navigate } from "../router.js";
import { Errand, openScreen, showDeadEnd } from "../screen.js";
import { account } from "../session/account.js";
import { seek } from "../session/seek.js";
import { setTitle } from "../title.js";
import { tournamentList } from "../tournament/list.js";
import { inviteCard, memberList } from "./members.js";
import { ClubModel } from "./model.js";
import { clubPath } from "./words.js";

/** @typedef {import("./model.js").Club} Club */

const WATCH_MS = 5000;
const LEAVING = {
  title: "Leave this club?",
  detail: "You leave its leaderboard, and need its invite to come back.",
  yes: "Yes, leave",
};
const ENDING = {
  title: "End this club?",
  detail: "Its leaderboard closes for good, and nobody can play in it any more. Finished games stay.",
  yes: "Yes, end it",
};

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showClub(view, route, signal) {
  const model = new ClubModel(route.query.get("club") ?? "");
  const parts = openScreen("club", view, route, "Club");
  const invite = route.secrets.get("invite");
  const naming = new Errand();
  const renderInvite = inviteCard(parts, model, signal);
  /** @type {(() => void) | undefined} */
  let renderMembers;
  const load = () => model.run(() => model.load());
  onPress(parts.reload, load);

  onSubmit(parts.naming, parts.save, () =>
    naming.run(async () => {
      const wasMember = Boolean(model.club);
      await model.join(parts.name.value.trim(), invite);
      if (signal.aborted) return;
      if (wasMember) showNews("Your name in this club is saved.");
      else parts.title.focus();
    }),
  );
  onPress(parts.leave, async () => {
    const { isOwner, own } = model;
    if (!own || !(await confirmed(isOwner ? ENDING : LEAVING, signal))) return;
    model.run(async () => {
      await (isOwner ? model.end() : model.remove(own.session_id, false));
      if (!signal.aborted) navigate(addressOf({ view: "clubs" }), { replace: true });
    });
  });

  // So that an owner who shows the code to a class sees them come in. A failure here is told at the next press.
  const watch = setInterval(() => {
    if (model.isOwner && parts.invite.open && !document.hidden && !model.busy) model.load().catch(() => null);
  }, WATCH_MS);
  signal.addEventListener("abort", () => clearInterval(watch));

  /** @param {import("../session/seek.js").Wish} terms */
  function meet(terms) {
    if (model.busy) return;
    model.run(async () => {
      await seek.start(terms);
      if (!signal.aborted) navigate(addressOf({ view: "stranger" }));
    });
  }

  /** @param {Club} club */
  function open({ id, pool }) {
    if (invite) dropSecretsFromAddress();
    showWaiting(parts.waiting, { pool: () => pool, onChoose: meet }, signal);
    const loadRanking = ranking(parts.ranking, route.query, pool, signal);
    tournamentList(parts, clubPath(id, "/tournaments"), signal);
    parts.organise.href = addressOf({ view: "organise", pool });
    return memberList(parts, model, loadRanking);
  }

  function render() {
    const { club, refusal, own } = model;
    if (refusal === "club_not_found") {
      return showDeadEnd(view, "There is no such club", "The link may be incomplete, or its owner may have ended it.");
    }
    if (refusal && !invite) {
      return showDeadEnd(view, "This club is for its members", "Ask its owner for the invite link.");
    }
    const title = club?.name ?? (refusal ? "Join a club" : "Club");
    setText(parts.title, title);
    setTitle(title);
    parts.inside.hidden = parts.leave.hidden = !club;
    parts.welcome.hidden = !refusal;
    parts.naming.hidden = !club && !refusal;
    parts.reload.hidden = !model.error || !parts.naming.hidden;
    parts.name.defaultValue = own?.name ?? account.me?.name ?? "";
    setText(parts.save, club ? "Save" : "Join");
    setText(parts.leave, model.isOwner ? "End the club" : "Leave the club");
    setText(parts.clubError, model.error);
    setText(parts.nameError, naming.error);
    setEnabled(parts.save, !naming.busy);
    if (club) renderMembers ??= open(club);
    renderMembers?.();
    renderInvite();
  }
  keepDrawn([model, naming, account], render, signal);
  load();
}
