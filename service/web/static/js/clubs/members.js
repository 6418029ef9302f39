// @ts-check
// A club's members, whom the reader can challenge, and its owner can invite and remove.

import { copyLink } from "../clipboard.js";
import { element, mount, onPress, setText, setValue } from "../dom.js";
import { confirmed } from "../notices.js";
import { qrCodeOf } from "../qr.js";
import { addressOf } from "../router.js";
import { drawRows } from "../rows.js";
import { counted, sessionName } from "../words.js";
import { clubAddress } from "./words.js";

/** @typedef {import("./model.js").ClubModel} ClubModel */

const REPLACING = {
  title: "Replace the invite?",
  detail: "The old link stops working. Those who have joined stay.",
  yes: "Yes, replace",
};

/**
 * @param {Parts} parts
 * @param {ClubModel} model
 * @param {() => void} onRemoved
 */
export function memberList(parts, model, onRemoved) {
  /** @param {{id: string, name: string, role: string, challenge: string | null, isRemovable: boolean}} member */
  function rowOf({ id, name, role, challenge, isRemovable }) {
    const actions = element("span", { class: "actions" });
    if (challenge) {
      const attributes = { class: "button", href: challenge, "data-route": "", "aria-label": `Challenge ${name}` };
      actions.append(element("a", attributes, "Challenge"));
    }
    if (isRemovable) {
      const button = element("button", { class: "quiet square", "data-icon": "bin", "aria-label": `Remove ${name}` });
      onPress(button, () => askToRemove(id, name));
      actions.append(button);
    }
    return element("li", {}, element("span", {}, element("b", {}, name), element("small", {}, role)), actions);
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  function askToRemove(id, name) {
    const { dialog, title, refund } = mount("removal", parts.root);
    setText(title, `Remove ${name}?`);
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (dialog.returnValue !== "yes") return;
      model.run(async () => {
        await model.remove(id, refund.checked);
        await model.load();
        parts.membersTitle.focus();
        onRemoved();
      });
    });
    dialog.showModal();
  }

  return function render() {
    const { club, own, isOwner } = model;
    if (!club) return;
    setText(parts.membersTitle, counted(club.members.length, "member"));
    const rows = club.members.map((member) => ({
      id: member.session_id,
      name: sessionName(member.session_id, member.name),
      role: [member === own && "You", member.session_id === club.owner_id && "Owner"].filter(Boolean).join(" · "),
      challenge: member === own ? null : addressOf({ challenge: member.session_id, mode: "rated", pool: club.pool }),
      isRemovable: isOwner && member !== own,
    }));
    drawRows(parts.members, rows, rowOf);
  };
}

/**
 * @param {Parts} parts
 * @param {ClubModel} model
 * @param {AbortSignal} signal
 */
export function inviteCard(parts, model, signal) {
  let link = "";
  parts.link.addEventListener("focus", () => parts.link.select());
  onPress(parts.copy, () => copyLink(link, "Invite copied. Anyone who has it can join."));
  onPress(parts.replace, async () => (await confirmed(REPLACING, signal)) && model.run(() => model.replaceInvite()));

  /** @param {string} address */
  async function drawCode(address) {
    parts.qr.hidden = true;
    const picture = await qrCodeOf(address);
    if (picture && address === link) Object.assign(parts.qr, { src: picture, hidden: false });
  }

  return function render() {
    const { club } = model;
    parts.invite.hidden = !club?.invite;
    if (!club?.invite || link === clubAddress(club.id, club.invite)) return;
    parts.invite.open ||= club.members.length === 1;
    link = clubAddress(club.id, club.invite);
    setValue(parts.link, link);
    drawCode(link);
  };
}
