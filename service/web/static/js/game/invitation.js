// @ts-check
// The seat that the reader is offered, by an invite in the address or by a challenge.

import { ApiError } from "../api.js";
import { noteFailure } from "../notices.js";
import { dropSecretsFromAddress, gameAddress } from "../router.js";
import { isChallenged, isSeated } from "../seats.js";
import { account } from "../session/account.js";

const NAMELESS = "Anonymous";

/**
 * With several guests, the link names its seat, so that the page can tell when it has been used.
 * @param {GameFacts} game
 * @param {Player} player
 */
export function inviteAddress(game, player) {
  const seat = guestsOf(game).length > 1 ? { seat: game.players.indexOf(player) } : {};
  return gameAddress(game.id, { invite: player.invite, ...seat });
}

/** @param {GameFacts} game */
function guestsOf(game) {
  return game.players.filter((player) => player.kind === "guest");
}

export class Invitation {
  error = "";
  joining = false;
  #controller;
  #invite;
  #seatNumber;
  #refusedAsTaken = false;

  /**
   * @param {import("./controller.js").GameController} controller
   * @param {URLSearchParams} secrets
   */
  constructor(controller, secrets) {
    this.#controller = controller;
    this.#invite = secrets.get("invite");
    this.#seatNumber = secrets.get("seat");
  }

  /** @returns {Player | undefined} the seat on offer, if the page can tell which it is */
  get seat() {
    const { game } = this.#controller;
    const guests = guestsOf(game);
    if (isChallenged(game)) return guests.find((player) => player.session_id === account.me?.id);
    if (this.#seatNumber !== null) return game.players[Number(this.#seatNumber)];
    return guests.length === 1 ? guests[0] : undefined;
  }

  /** @returns {"challenge" | "invite" | "used" | "own" | null} */
  get state() {
    const { game } = this.#controller;
    if (isChallenged(game)) return "challenge";
    if (!this.#invite) return null;
    if (isSeated(game)) return game.created_by_you && game.status === "waiting" ? "own" : null;
    return game.status !== "waiting" || this.seat?.joined || this.#refusedAsTaken ? "used" : "invite";
  }

  get isNamedByRival() {
    return this.state === "challenge" && !this.#controller.game.has_organiser && Boolean(this.seat?.name);
  }

  /** @param {string} [name] if the reader has typed one, or cleared theirs */
  async join(name) {
    const controller = this.#controller;
    this.joining = true;
    this.error = "";
    controller.changed();
    try {
      await account.ensure(name);
      // Only a name that is sent replaces the one that a rival gave the seat.
      const ownName = this.isNamedByRival ? (account.me?.name ?? NAMELESS) : null;
      const body = this.state === "challenge" ? { name: ownName } : { invite: this.#invite };
      await controller.match.send("join", "POST", "/join", { body });
      if (!controller.signal.aborted) dropSecretsFromAddress();
    } catch (error) {
      this.#refusedAsTaken = error instanceof ApiError && error.code === "seat_taken";
      noteFailure(this, error, () => controller.changed());
    }
    this.joining = false;
    controller.changed();
  }
}
