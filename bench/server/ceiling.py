"""The most that FastAPI can do here: it parses a move and answers a fixed game, with no storage, middleware or log."""

import json
import os
import sys

import uvicorn
from fastapi import FastAPI, Response
from pydantic import BaseModel

GAME_VARIABLE = "CEILING_GAME"


class Move(BaseModel):
    cell: int


def ceiling(game: object) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.post("/v1/games/{game_id}/moves")
    async def play_move(game_id: str, move: Move) -> Response:
        return Response(json.dumps(game), media_type="application/json")

    # Only to let the same load start: the fixed game never ends.
    @app.api_route("/v1/games", methods=["GET", "POST"])
    async def create_game() -> Response:
        return Response(json.dumps(game), media_type="application/json")

    return app


if __name__ == "__main__":
    port = int(sys.argv[sys.argv.index("--port") + 1])
    uvicorn.run(ceiling(json.loads(os.environ[GAME_VARIABLE])), port=port, access_log=False)
