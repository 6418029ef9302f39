// @ts-check
// Says that a game belongs to a competition, and leads from a tournament's game to the next, or back to its table.

import { onPress, setText } from "../dom.js";
import { gameAddress, navigate } from "../router.js";
import { account } from "../session/account.js";
import { following } from "../tournament/following.js";
import { LiveTournament } from "../tournament/live.js";
import { situationOf } from "../tournament/situation.js";
import { tournamentAddress } from "../tournament/words.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function competition(parts, controller) {
  const { tournament_id: id, has_organiser: hasOrganiser } = controller.game;
  parts.organised.hidden = !hasOrganiser || id !== null;
  if (id === null) return () => {};
  const live = new LiveTournament(id, controller.signal);
  const nextGame = () => account.needing.find((game) => game.tournament_id === id && game.id !== controller.game.id);
  live.poll({ atRestOnly: true });
  following.include(live);
  live.watch(() => controller.changed(), controller.signal);
  parts.tournament.href = parts.toTournament.href = tournamentAddress(id);
  parts.tournament.hidden = parts.toTournament.hidden = false;
  onPress(parts.nextInTournament, () => navigate(gameAddress(nextGame()?.id), { join: true }));

  return function render() {
    const { game } = controller;
    parts.nextInTournament.hidden = !nextGame();
    parts.toTournament.classList.toggle("primary", !nextGame());
    if (!live.isLoaded) return;
    const { name, pairings, rounds, games_per_pairing: each } = live.tournament;
    const pairing = pairings.find(({ games }) => games.some(({ id }) => id === game.id));
    const index = pairing?.games.findIndex(({ id }) => id === game.id) ?? 0;
    const number = each > 1 ? `, game ${index + 1} of ${each}` : "";
    setText(parts.tournamentName, name);
    const next = live.own && game.status === "finished" ? ` · ${situationOf(live, live.own).title}` : "";
    setText(parts.tournamentRound, pairing ? `Round ${pairing.round} of ${rounds}${number}${next}` : "");
    setText(parts.toTournament, live.tournament.status === "finished" ? "Final standings" : "Back to the tournament");
  };
}
