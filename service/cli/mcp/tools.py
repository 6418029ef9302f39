"""The tools. Their signatures and docstrings are what the model reads."""

import asyncio
from typing import TYPE_CHECKING, Annotated, Any, Literal

import httpx
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent
from pydantic import BaseModel, BeforeValidator, Field

from service.api.schemas.fields import ANY_CASE
from service.cli.api_client import Refused, address_of, call
from service.cli.failure import CommandFailed
from service.cli.mcp.game import GameView
from service.cli.remote import WAYS_IN
from service.play.ids import could_be_id
from tictactoe.errors import quoted
from tictactoe.rules.strategy import MAX_LEVEL, MIN_LEVEL
from tictactoe.rules.variants import VARIANTS

_BOARDS: dict[str, dict[str, object]] = {
    "tictactoe": {},
    "connect_four": {"variant": "gravity"},
    "gomoku": {"size": 15},
    **{name: {"variant": name} for name in VARIANTS if name not in ("freestyle", "exact", "gravity")},
}
if TYPE_CHECKING:
    GameName = str
else:
    GameName = Literal[tuple(_BOARDS)]
_UPPER_CASE = BeforeValidator(lambda value: str(value).strip().upper())
_REMEDIES = {
    "not_a_player": "Another session plays this game, so you can only look at it: call new_game for one of your own.",
    "session_required": "The server does not know you: call new_game for one of your own. "
    f"If that is refused too, the server is closed: ask the user to start tictactoe mcp with {WAYS_IN}.",
    "nothing_to_undo": "You have no move to take back: call play_move to make one.",
    "engine_locked": "This server's operator has locked the engine. To use it, start tictactoe mcp without --url.",
}


class Answer(BaseModel):
    game_id: str
    status: Annotated[str, Field(description="playing or finished")]
    winner: str | None
    text: str  # again, since some hosts show the model only the structured content


Result = Annotated[CallToolResult, Answer]


class Tools:
    def __init__(self, client: httpx.AsyncClient, *, is_remote: bool) -> None:
        self._client, self._is_remote = client, is_remote
        # The first game starts the session. Two at once would start two, and the client keeps one cookie.
        self._creating = asyncio.Lock()

    async def new_game(
        self,
        game: Annotated[GameName, ANY_CASE],
        level: Annotated[int, Field(ge=MIN_LEVEL, le=MAX_LEVEL, description="From a newcomer to the expert.")] = 5,
        mark: Annotated[Literal["X", "O"], _UPPER_CASE, Field(description="Your mark. X moves first.")] = "X",
    ) -> Result:
        """Start a game against a bot. The answer has the rules, the board and the game_id that the other tools take."""
        async with self._creating:
            view = await self._game("POST", "/v1/games", _BOARDS[game] | {"level": level, "mark": mark})
        watch = [f"People can watch at {address_of(self._client)}/?game={view.id}"] if self._is_remote else []
        return _answer(view, view.introduction(), *watch, view.picture())

    async def play_move(
        self,
        game_id: str,
        at: Annotated[str, Field(description="A cell's name, such as b2. In connect_four, a column's letter alone.")],
    ) -> Result:
        """Make your move. The answer has the bot's reply and the new board."""
        move = (await self._game("GET", self._path(game_id))).move_at(at)
        view = await self._game("POST", f"{self._path(game_id)}/moves", move)
        return _answer(view, view.picture())

    async def get_game(self, game_id: str) -> Result:
        """Show a game's rules, its board, and whose turn it is."""
        view = await self._game("GET", self._path(game_id))
        return _answer(view, view.introduction(), view.picture())

    async def undo(self, game_id: str) -> Result:
        """Take back your last move, and the bot's reply to it."""
        view = await self._game("POST", f"{self._path(game_id)}/undo")
        return _answer(view, view.picture())

    async def hint(self, game_id: str) -> Result:
        """Ask the engine for your best move, and whether its result is proven. This does not play it."""
        view = await self._game("GET", self._path(game_id))
        return _answer(view, view.hint(await self._call("GET", f"{self._path(game_id)}/analysis")))

    async def review(self, game_id: str) -> Result:
        """Ask the engine where the game was decided, which moves were mistakes, and what was better."""
        review = await self._call("GET", f"{self._path(game_id)}/review")
        view = await self._game("GET", self._path(game_id))
        return _answer(view, view.review(review))

    def _path(self, game_id: str) -> str:
        if not could_be_id(game_id.strip()):
            raise ToolError(
                f"{quoted(game_id)} is not a game_id: use the one that new_game gave you, or call new_game."
            )
        return f"/v1/games/{game_id.strip()}"

    async def _game(self, method: str, path: str, body: object = None) -> GameView:
        game = await self._call(method, path, body)
        if "players" not in game:
            raise ToolError(f"{address_of(self._client)} is no tic-tac-toe server: ask the user to correct --url.")
        return GameView(game)

    async def _call(self, method: str, path: str, body: object = None) -> Any:
        try:
            return await call(self._client, method, path, body)
        except CommandFailed as failure:
            raise ToolError(f"{failure} Ask the user to check --url, and that the server is running.") from None
        except Refused as refusal:
            if refusal.code == "game_not_found":
                why = "" if self._is_remote else " Games last only until this MCP server restarts."
                raise ToolError(f"There is no such game: check the game_id, or call new_game.{why}") from None
            raise ToolError(_REMEDIES.get(refusal.code, str(refusal))) from None


def _answer(view: GameView, *parts: str) -> CallToolResult:
    answer = Answer(game_id=view.id, status=view.status, winner=view.winner, text="\n".join(parts))
    return CallToolResult(content=[TextContent(type="text", text=answer.text)], structured_content=answer.model_dump())
