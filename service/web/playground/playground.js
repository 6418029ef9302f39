// Swagger UI, with the examples' placeholders replaced by what earlier answers held, so that nothing needs pasting.

const PLACEHOLDER = /LAST-(GAME|INVITE|PROPOSAL)/g;
const SOURCES = {
  "LAST-GAME": "run “Create a game” first",
  "LAST-INVITE": "create a game with a guest first",
  "LAST-PROPOSAL": "ask for an undo or a rematch in a game with a guest first",
};
const darkTheme = matchMedia("(prefers-color-scheme: dark)");

function fillIn(request) {
  const filled = (text) => text.replace(PLACEHOLDER, (placeholder) => sessionStorage.getItem(placeholder) ?? placeholder);
  request.url = filled(request.url);
  if (typeof request.body === "string") request.body = filled(request.body);
  if (request.url.endsWith("/events")) request.userFetch = fetchFirstEvent;
  const [unknown] = `${request.url} ${request.body}`.match(PLACEHOLDER) ?? [];
  // The server would refuse it for some other reason, such as the lack of a session.
  if (unknown) request.userFetch = () => Promise.reject(new Error(`Not sent. There is no ${unknown} yet: ${SOURCES[unknown]}.`));
  return request;
}

// Swagger UI shows an answer only once it is whole, and a stream never is.
async function fetchFirstEvent(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) return response;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (!text.includes("\n\n")) {
    const { done, value } = await reader.read();
    if (done) break;
    text += value;
  }
  await reader.cancel();
  return new Response(`${text}: The stream goes on, but the playground reads only its first event.\n`, response);
}

// A board is hard to read as JSON with one cell to a line.
function showBoard(game) {
  const panel = document.getElementById("last-game");
  // The version only makes the address new, so that the browser loads the picture again.
  panel.querySelector("img").src = `v1/games/${game.id}/board.svg?_version=${game.version}`;
  panel.querySelector("p").textContent = game.message;
  panel.querySelector("a").href = `./?game=${game.id}`;
  panel.hidden = false;
}

function forgetIfGone({ status, url, body }) {
  const path = new URL(url, location.href).pathname;
  const game = `/v1/games/${sessionStorage.getItem("LAST-GAME")}`;
  const deleted = status === 204 && path.endsWith(game);
  if (!deleted && !(body?.code === "game_not_found" && path.includes(game))) return;
  for (const placeholder of Object.keys(SOURCES)) sessionStorage.removeItem(placeholder);
  document.getElementById("last-game").hidden = true;
}

function remember(response) {
  forgetIfGone(response);
  const game = response.body;
  if (!response.ok || !game?.players) return response;
  const found = {
    "LAST-GAME": (response.status === 201 || response.url.endsWith("/matches")) && game.id,
    "LAST-INVITE": game.players.find((player) => player.invite)?.invite,
    "LAST-PROPOSAL": game.proposal?.id,
  };
  for (const [placeholder, value] of Object.entries(found)) {
    if (value) sessionStorage.setItem(placeholder, value);
  }
  if (game.id === sessionStorage.getItem("LAST-GAME")) showBoard(game);
  return response;
}

function followTheme() {
  document.documentElement.classList.toggle("dark-mode", darkTheme.matches);
}

followTheme();
darkTheme.addEventListener("change", followTheme);

function placeOf(entry) {
  const order = swagger.specSelectors.tags().first().get("x-order");
  const place = order.indexOf(entry.getIn(["operation", "operationId"]));
  return place < 0 ? order.size : place;
}

// Swagger UI folds every section but this one.
const foldedWebhooks = {
  wrapComponents: {
    Webhooks: (Original, { React }) => (props) =>
      React.createElement("details", { className: "folded" }, React.createElement("summary", null, "webhooks"), React.createElement(Original, props)),
  },
};

const swagger = SwaggerUIBundle({
  plugins: [() => foldedWebhooks],
  docExpansion: "none",
  operationsSorter: (first, second) => placeOf(first) - placeOf(second),
  onComplete: () => swagger.layoutActions.show(["operations-tag", "basics"], true),
  url: "openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
  requestInterceptor: fillIn,
  responseInterceptor: remember,
});
