"""Draws an invite or a device link as a QR code. It is a secret, so it comes in the body and is never cached."""

import asyncio

import segno
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from tictactoe.errors import InvalidRequest

LONGEST_LINK = 512


async def draw_qr_code(request: Request) -> Response:
    link = b""
    async for chunk in request.stream():
        link += chunk
        if len(link) > LONGEST_LINK:
            raise InvalidRequest(f"A link to be drawn has at most {LONGEST_LINK} bytes.", "body")
    if not link:
        raise InvalidRequest("Send the link to be drawn as the body.", "body")
    return JSONResponse({"picture": await asyncio.to_thread(_picture, link)}, headers={"Cache-Control": "no-store"})


def _picture(link: bytes) -> str:
    return segno.make_qr(link).svg_data_uri(light="white", omitsize=True)
