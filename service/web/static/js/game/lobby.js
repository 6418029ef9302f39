// Before play starts: the invites that the creator hands out, and the form that takes up an invite or a challenge.

import { copyLink } from "../clipboard.js";
import { element, onPress, onSubmit, redraw, setEnabled, setText } from "../dom.js";
import { takeOffList } from "../home/removal.js";
import { showTrouble } from "../notices.js";
import { demandOf, ruleOf, termsOf } from "../phrases.js";
import { qrCodeOf } from "../qr.js";
import { navigate } from "../router.js";
import { isSeated } from "../seats.js";
import { account } from "../session/account.js";
import { listOf, nameOf, sideOf } from "../words.js";
import { inviteAddress } from "./invitation.js";

const NO_SEAT = {
  used: "This invite has been used, so you are watching.",
  own: "You already have a seat. That invite is for someone in another browser.",
};

export function invites(parts, controller) {
  const leave = async () => {
    if ((await takeOffList(controller.game, controller.signal)) && !controller.signal.aborted) navigate("./");
  };
  onPress(parts.callOff, leave);
  onPress(parts.refuse, leave);

  return function render() {
    const { game } = controller;
    const free = game.players.filter((player) => !player.joined);
    const invited = free.filter((player) => player.invite);
    const rows = invited.map((player) => [nameOf(game, player.mark), inviteAddress(game, player)]);
    const challenged = free.filter((player) => player.session_id).map(({ mark }) => nameOf(game, mark));
    const isHost = game.created_by_you && !game.tournament_id;
    parts.invites.hidden = game.status !== "waiting" || !(isHost || isSeated(game));
    parts.callOff.hidden = game.tournament_id !== null;
    const waiting = game.tournament_id ? "You are ready" : "Waiting for the others";
    setText(parts.invitesTitle, rows.length ? "Send an invite" : waiting);
    setText(parts.invitesNote, waitInWords(game, rows.length > 0, challenged));
    setText(parts.callOff, game.created_by_you ? "Cancel this game" : "Give up my seat");
    redraw(parts.inviteList, rows, () => rows.map(([who, link]) => inviteRow(who, link)));
  };
}

function partOf(game, seat) {
  if (!game.opening) return `play ${sideOf(game, seat.mark)}`;
  return seat === game.players[0] ? "place the first three stones" : "choose a colour after the first three stones";
}

function waitInWords(game, hasInvites, challenged) {
  if (game.tournament_id) return "Your opponent has been called.";
  const asked = challenged.length ? `${listOf(challenged)} will find your challenge among their games. ` : "";
  return `${hasInvites ? "A link seats the first person who uses it. " : asked}Play starts when every seat is taken.`;
}

function inviteRow(who, link) {
  const field = element("input", { type: "text", readonly: "", value: link });
  const button = (icon, text, label) => element("button", { "data-icon": icon, "aria-label": label }, text);
  const share = button("share", "Share", `Share link for ${who}`);
  const copy = button("link", "Copy", `Copy link for ${who}`);
  const scan = button("qr", "QR code", `QR code for ${who}`);
  const code = element("img", { alt: `The invite for ${who} as a QR code`, width: 208, height: 208, hidden: "" });
  share.hidden = !navigator.share;
  (navigator.share ? share : copy).classList.add("primary");
  scan.setAttribute("aria-expanded", false);
  field.addEventListener("focus", () => field.select());
  const copyInvite = () => copyLink(link, `Invite for ${who} copied.`);
  onPress(copy, copyInvite);
  onPress(share, async () => {
    const failure = await navigator.share({ title: "Play a game with me", url: link }).catch((error) => error);
    if (failure && failure.name !== "AbortError") copyInvite();
  });
  onPress(scan, async () => {
    const picture = code.src || (await qrCodeOf(link));
    if (!picture) return showTrouble("The QR code could not be drawn. The link still works.");
    code.src = picture;
    code.hidden = !code.hidden;
    scan.setAttribute("aria-expanded", !code.hidden);
    code.scrollIntoView({ block: "nearest" });
  });
  const label = element("label", { class: "field" }, `Invite link for ${who}`, field);
  return element("li", {}, label, element("div", { class: "row" }, share, copy, scan), code);
}

export function joinForm(parts, controller) {
  const { invitation } = controller;
  const typedName = ({ value, defaultValue }) => (value === defaultValue ? undefined : value.trim());
  onSubmit(parts.join, parts.joinButton, () => invitation.join(typedName(parts.name)));

  return function render() {
    const { game } = controller;
    const { state, seat } = invitation;
    setText(parts.noSeat, NO_SEAT[state] ?? "");
    parts.join.hidden = state !== "invite" && state !== "challenge";
    if (parts.join.hidden) return;
    const terms = termsOf(game);
    const givenName = invitation.isNamedByRival ? null : seat?.name;
    const side = seat ? ` You ${partOf(game, seat)}${givenName ? `, as ${givenName}` : ""}.` : "";
    setText(parts.joinTitle, state === "challenge" ? demandOf(game) : "You are invited to play");
    setText(parts.joinRule, ruleOf(game) + side);
    redraw(parts.joinTerms, terms, () => terms.map((term) => element("li", {}, term)));
    // A name that came with an invite, or from an organiser, wins over the guest's own.
    parts.nameField.hidden = Boolean(givenName);
    parts.name.defaultValue = account.me?.name ?? "";
    setText(parts.joinButton, game.tournament_id ? "I am ready" : "Join game");
    parts.refuse.hidden = state !== "challenge" || game.tournament_id !== null;
    setText(parts.joinError, invitation.error);
    setEnabled(parts.joinButton, !invitation.joining);
  };
}
