// Plays through types that openapi-typescript makes from openapi.json, and returns what it saw.
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Game = components["schemas"]["Game"];
type Problem = components["schemas"]["Problem"];

function accepted<Answer>({ data, error }: { data?: Answer; error?: Problem }): Answer {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

export async function play(baseUrl: string) {
  const nobody = createClient<paths>({ baseUrl });
  const { token } = accepted(await nobody.POST("/v1/sessions", { body: { name: "Ada" } }));
  const you = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

  let game: Game = accepted(await you.POST("/v1/games"));
  const path = { id: game.id };
  while (game.status === "playing") {
    const hint = accepted(await you.GET("/v1/games/{id}/analysis", { params: { path } }));
    const header = { "Idempotency-Key": `move ${game.version}` };
    game = accepted(await you.POST("/v1/games/{id}/moves", { params: { path, header }, body: { cell: hint.best } }));
  }
  const late = await you.POST("/v1/games/{id}/moves", { params: { path }, body: { at: "a1" } });
  const me = accepted(await you.GET("/v1/me"));
  return { ending: game.end_reason, moves: game.moves.length, refusal: late.error?.code, bots: me.record.bots };
}

// @ts-expect-error: the types are exact enough to refuse a wrong value.
export const wrong: components["schemas"]["NewGameRequest"] = { size: "three" };
