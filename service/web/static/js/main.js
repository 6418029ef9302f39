import { setTitle } from "./dom.js";
import { showGame } from "./game/view.js";
import { showGames } from "./home/games.js";
import { showSetup } from "./home/setup.js";
import { clearNotice, showConnection } from "./notices.js";
import { startRouter } from "./router.js";

const view = document.getElementById("view");

startRouter((route, signal) => {
  view.replaceChildren();
  clearNotice();
  showConnection(true);
  setTitle(route.view === "games" ? "My games" : null);
  if (route.gameId) {
    showGame(view, route, signal);
  } else if (route.view === "games") {
    showGames(view, { alone: true }, signal);
  } else {
    showSetup(view, route, signal);
    showGames(view, { alone: false }, signal);
  }
});
