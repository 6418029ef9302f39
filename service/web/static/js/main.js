import { storeKeptNotes } from "./analysis/notebook.js";
import { showAnalysis } from "./analysis/view.js";
import { showClubs } from "./clubs/list.js";
import { showClub } from "./clubs/view.js";
import { showGame } from "./game/view.js";
import { showCompetition } from "./home/competition.js";
import { showGames } from "./home/games.js";
import { showOpener } from "./home/opener.js";
import { showSetup } from "./home/setup.js";
import { clearNotice, showConnection } from "./notices.js";
import { guardPresses } from "./presses.js";
import { showPuzzle } from "./puzzles/view.js";
import { showLeaderboard } from "./ratings/leaderboard.js";
import { startRouter } from "./router.js";
import { account } from "./session/account.js";
import { showCalls } from "./session/calls.js";
import { showLink } from "./session/link.js";
import { news } from "./session/news.js";
import { showErased } from "./session/privacy.js";
import { showProfile } from "./session/profile.js";
import { pulse } from "./session/pulse.js";
import { seek } from "./session/seek.js";
import { followAdmission, showReturn, showSignIn } from "./session/sign-in.js";
import { showStranger } from "./session/stranger.js";
import { wakeSound } from "./sounds.js";
import { following } from "./tournament/following.js";
import { showTournaments } from "./tournament/list.js";
import { showTournamentSetup } from "./tournament/setup.js";
import { showTournament } from "./tournament/view.js";

const VIEWS = new Map([
  ["games", showGames],
  ["tag", showCompetition],
  ["open", showOpener],
  ["analysis", showAnalysis],
  ["puzzle", showPuzzle],
  ["you", showProfile],
  ["sign-in", showSignIn],
  ["erased", showErased],
  ["stranger", showStranger],
  ["leaderboard", showLeaderboard],
  ["tournaments", showTournaments],
  ["organise", showTournamentSetup],
  ["clubs", showClubs],
]);
const view = document.getElementById("view");

function viewFor({ query, secrets }) {
  if (secrets.has("link")) return showLink;
  if (secrets.has("sign-in")) return showReturn;
  if (account.isShutOut && query.get("view") !== "erased") return showSignIn;
  if (query.get("club")) return showClub;
  if (query.get("tournament")) return showTournament;
  return query.get("game") ? showGame : (VIEWS.get(query.get("view")) ?? showSetup);
}

guardPresses();
addEventListener("click", wakeSound, { capture: true });
showConnection();
account.connect();
followAdmission();
news.start();
following.start();
pulse.start();
seek.resume();
storeKeptNotes(new URLSearchParams(location.search).get("id"));
startRouter((route, signal) => {
  view.replaceChildren();
  clearNotice();
  viewFor(route)(view, route, signal);
  showCalls(route, signal);
});
