// @ts-check
// One club as the reader may see it, and the changes that they can ask for.

import { ApiError } from "../api.js";
import { send } from "../net/send.js";
import { Errand } from "../screen.js";
import { account } from "../session/account.js";
import { clubOf, clubPath } from "./words.js";

/**
 * @typedef {{session_id: string, name: string | null}} Member
 * @typedef {{id: string, name: string, owner_id: string, pool: string, invite: string | null, members: Member[]}} Club
 */

export class ClubModel extends Errand {
  /** @type {Club | null} */
  club = null;
  /** @type {"not_a_member" | "club_not_found" | null} why the reader cannot see it */
  refusal = null;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
  }

  get isOwner() {
    return this.club !== null && this.club.owner_id === account.me?.id;
  }

  get own() {
    return this.club?.members.find((member) => member.session_id === account.me?.id);
  }

  async load() {
    try {
      const club = await send("GET", clubPath(this.id));
      if (!clubOf(club.pool)) await account.refresh();
      this.club = club;
      this.refusal = null;
    } catch (error) {
      if (!(error instanceof ApiError) || (error.code !== "not_a_member" && error.code !== "club_not_found")) throw error;
      this.club = null;
      this.refusal = error.code;
    }
    this.changed();
  }

  /**
   * Joins, or changes a member's name.
   * @param {string} name
   * @param {string | null} invite
   */
  async join(name, invite) {
    await account.ensure();
    await send("POST", clubPath(this.id, "/members"), { body: { name, invite } });
    // For its games. A name that the session has already is left alone.
    if (!account.me?.name) await account.change({ name });
    await this.load();
  }

  async replaceInvite() {
    this.club = await send("POST", clubPath(this.id, "/invite"));
  }

  /**
   * @param {string} session
   * @param {boolean} refund
   */
  async remove(session, refund) {
    await send("DELETE", clubPath(this.id, `/members/${session}?refund=${refund}`));
  }

  async end() {
    await send("DELETE", clubPath(this.id));
  }
}
