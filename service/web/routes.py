"""Serves the page and the playground, with nothing from another host."""

from collections.abc import Awaitable, Callable
from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, FastAPI
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from service.web.qr import draw_qr_code

_HERE = Path(__file__).parent

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src {styles}; img-src 'self' data: blob:; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# Fixed here, because the system's table calls scripts plain text on some Windows machines.
_MEDIA_TYPES = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml"}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        # A part of a file is of no use here, and Starlette would refuse a bad range in plain text.
        scope["headers"] = [header for header in scope["headers"] if header[0] != b"range"]
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        del response.headers["Accept-Ranges"]
        if response.status_code == 200 and (media_type := _MEDIA_TYPES.get(Path(path).suffix)):
            response.headers["Content-Type"] = media_type
        return response


def _game_page() -> bytes:
    templates = b"".join(template.read_bytes() for template in sorted((_HERE / "templates").glob("*.html")))
    # Named up front, or a browser would find each level of imports only after a round trip for the level before.
    scripts = (script.relative_to(_HERE).as_posix() for script in sorted((_HERE / "static" / "js").rglob("*.js")))
    modules = "".join(f'<link rel="modulepreload" href="{script}">' for script in scripts).encode()
    frame = (_HERE / "static" / "index.html").read_bytes()
    return frame.replace(b"<!-- modules -->", modules).replace(b"<!-- templates -->", templates)


def _page(html: bytes, styles: str) -> Callable[[], Awaitable[Response]]:
    headers = {
        "Content-Security-Policy": _POLICY.format(styles=styles),
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
    }

    async def serve() -> Response:
        return Response(html, headers=headers, media_type="text/html")

    return serve


def add_pages(app: FastAPI) -> None:
    pages = APIRouter(include_in_schema=False)
    pages.get("/")(_page(_game_page(), "'self'"))
    pages.get("/docs")(_page((_HERE / "playground" / "index.html").read_bytes(), "'self' 'unsafe-inline'"))
    pages.post("/qr")(draw_qr_code)
    app.include_router(pages)
    app.mount("/static/playground", _Files(directory=_HERE / "playground"))
    app.mount("/static/swagger-ui", _Files(directory=str(files("fastapi_swagger") / "resources")))
    app.mount("/static", _Files(directory=_HERE / "static"))
