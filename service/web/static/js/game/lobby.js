// Before play starts: the invites that the creator hands out, and the form that takes one up.

import { copyLink } from "../clipboard.js";
import { element, isEnabled, onPress, redraw, setEnabled, setText } from "../dom.js";
import { explain, showNews } from "../notices.js";
import { dropInviteFromAddress, gameAddress } from "../router.js";
import { isSeated } from "../seats.js";

export function invites(parts, { match }) {
  return function render() {
    const free = match.game.players.filter((player) => player.invite && !player.joined);
    parts.invites.hidden = free.length === 0;
    redraw(parts.inviteList, free, () => free.map((player) => inviteRow(match.id, player)));
  };
}

function inviteRow(gameId, player) {
  const link = gameAddress(gameId, player.invite);
  const who = player.name || player.mark;
  const field = element("input", { type: "text", readonly: "", value: link });
  const copy = element(
    "button",
    { class: "primary", "data-icon": "link", "aria-label": `Copy link for ${who}` },
    "Copy",
  );
  field.addEventListener("focus", () => field.select());
  onPress(copy, () => copyLink(link, `Invite for ${who} copied.`));
  return element("li", {}, element("label", { class: "field" }, `Invite link for ${who}`, field), copy);
}

export function joinForm(parts, { match, route, feed, signal }) {
  let { invite } = route;

  function forgetInvite() {
    invite = null;
    if (!signal.aborted) dropInviteFromAddress();
  }

  parts.join.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!isEnabled(parts.joinButton)) return;
    setText(parts.joinError, "");
    try {
      await match.send("POST", "/join", { body: { invite, name: parts.guestName.value.trim() || null } });
      feed.connect(); // the open stream still belongs to an onlooker
    } catch (error) {
      setText(parts.joinError, explain(error));
    }
  });

  let opening = true;
  return function render() {
    const { game } = match;
    if (invite && isSeated(game)) {
      if (opening && game.created_by_you && game.status === "waiting") {
        showNews("You already have a seat. That invite is for someone in another browser.");
      }
      forgetInvite();
    } else if (invite && game.status !== "waiting") {
      showNews("Every seat is taken, so you are watching.");
      forgetInvite();
    }
    opening = false;
    parts.join.hidden = !invite;
    setEnabled(parts.joinButton, !match.busy);
  };
}
