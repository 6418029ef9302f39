// Swagger UI, with the examples' placeholders replaced by what earlier answers held, so that nothing needs pasting.

const PLACEHOLDER = /LAST-(GAME|INVITE|PROPOSAL)/g;

function fillIn(request) {
  const filled = (text) => text.replace(PLACEHOLDER, (placeholder) => sessionStorage.getItem(placeholder) ?? placeholder);
  request.url = filled(request.url);
  if (typeof request.body === "string") request.body = filled(request.body);
  return request;
}

function remember(response) {
  const game = response.body;
  if (!response.ok || !game?.players) return response;
  const found = {
    "LAST-GAME": response.status === 201 && game.id,
    "LAST-INVITE": game.players.find((player) => player.invite)?.invite,
    "LAST-PROPOSAL": game.proposal?.id,
  };
  for (const [placeholder, value] of Object.entries(found)) {
    if (value) sessionStorage.setItem(placeholder, value);
  }
  return response;
}

SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
  requestInterceptor: fillIn,
  responseInterceptor: remember,
});
