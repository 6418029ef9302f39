"""Serves the tools on standard input and output."""

import asyncio
import signal
import sys
from contextlib import AsyncExitStack
from importlib.metadata import version
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, Tool, ToolAnnotations

from service.cli.api_client import open_client
from service.cli.mcp.tools import Tools
from service.cli.remote import Remote
from tictactoe.errors import quoted

_INSTRUCTIONS = (
    "Play tic-tac-toe, Connect Four, gomoku and more against a bot. Start with new_game, and call play_move until the "
    "game is over: each answer has the bot's reply. A cell's name is its column's letter and its row's number, as the "
    "board's edges show them, so a1 is at the bottom left."
)
_HINT = "This program speaks MCP, and is meant to be started by an MCP host. To play yourself, use: tictactoe play"


class _StrictServer(MCPServer):
    """The SDK ignores an argument that a tool does not have, so a model would get another game than it asked for."""

    async def list_tools(self) -> list[Tool]:
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema["additionalProperties"] = False
        return tools

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (unknown := sorted(arguments.keys() - known)):
                raise ToolError(f"{name} has no argument {quoted(unknown[0])}: it takes {', '.join(known)}.")
        return await super().call_tool(name, arguments, context)


def run(remote: Remote | None) -> None:
    if sys.stdin.isatty():
        print(_HINT, file=sys.stderr)
    # Nothing here needs saving, and a KeyboardInterrupt would wait for the SDK's thread to read one more line.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    asyncio.run(_serve(remote))


async def _serve(remote: Remote | None) -> None:
    async with AsyncExitStack() as opened:
        tools = Tools(await open_client(remote, opened), is_remote=remote is not None)
        server = _StrictServer(
            "tictactoe", instructions=_INSTRUCTIONS, version=version("tictactoe-service"), log_level=None
        )
        # Undo takes moves off the board, and the next move replaces them for good.
        server.add_tool(tools.undo, annotations=ToolAnnotations(destructive_hint=True, open_world_hint=False))
        for change in (tools.new_game, tools.play_move):
            server.add_tool(change, annotations=ToolAnnotations(destructive_hint=False, open_world_hint=False))
        for look in (tools.get_game, tools.hint, tools.review):
            server.add_tool(look, annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))
        await server.run_stdio_async()
