"""Serves the tools on standard input and output."""

import asyncio
import signal
import sys
from contextlib import AsyncExitStack
from importlib.metadata import version

from mcp.server import MCPServer
from mcp.types import ToolAnnotations

from service.cli.api_client import open_client
from service.cli.mcp.tools import Tools

_INSTRUCTIONS = (
    "Play tic-tac-toe, Connect Four, gomoku or renju against a bot. Start with new_game, and call play_move until the "
    "game is over: each answer has the bot's reply. A cell's name is its column's letter and its row's number, as the "
    "board's edges show them, so a1 is at the bottom left."
)
_HINT = "This program speaks MCP, and is meant to be started by an MCP host. To play yourself, use: tictactoe play"


def run(url: str | None) -> None:
    if sys.stdin.isatty():
        print(_HINT, file=sys.stderr)
    # Nothing here needs saving, and a KeyboardInterrupt would wait for the SDK's thread to read one more line.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    asyncio.run(_serve(url))


async def _serve(url: str | None) -> None:
    async with AsyncExitStack() as opened:
        tools = Tools(await open_client(url, opened), is_remote=url is not None)
        server = MCPServer(
            "tictactoe", instructions=_INSTRUCTIONS, version=version("tictactoe-service"), log_level=None
        )
        for change in (tools.new_game, tools.play_move, tools.undo):
            server.add_tool(change, annotations=ToolAnnotations(destructive_hint=False, open_world_hint=False))
        for look in (tools.get_game, tools.hint, tools.review):
            server.add_tool(look, annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))
        await server.run_stdio_async()
