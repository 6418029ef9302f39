"""Routes of every shape, on an app of their own: each gets all that it declares, within the same limits."""

import asyncio
import re
from functools import partial
from types import SimpleNamespace
from typing import Annotated

import httpx
import pytest
from fastapi import APIRouter, Depends, FastAPI, Header, HTTPException, Path, Query
from fastapi.routing import iter_route_contexts
from starlette.responses import JSONResponse, Response

from harness.client import answer, refused
from service.api.http.body import Upload
from service.api.http.fair_limit import costly_request_limit
from service.api.http.handlers import HANDLERS
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.routes import add_routes
from service.api.schemas.fields import Length, RequestBody
from service.app import create_app
from service.play.worker_pool import WorkerPool
from service.settings import Settings

JSON = {"Content-Type": "application/json"}

router = new_router("test")


class Sized(RequestBody):
    size: Length


def forbid():
    raise HTTPException(403, "Keep out.", headers={"X-Reason": "closed"})


@router.post("/rich/{name}")
async def rich(
    name: str, request: HttpRequest, body: Sized, x_colour: Annotated[str, Header()] = "", page: int = 0
) -> Response:
    return JSONResponse([name, body.size, len(request.content), *filter(None, [x_colour, page])])


@router.post("/guarded-by-parameter")
async def guarded_by_parameter(request: HttpRequest, _: Annotated[None, Depends(forbid)]) -> Response:
    return Response()


@router.get("/guarded", dependencies=[Depends(forbid)])
@router.post("/guarded", dependencies=[Depends(forbid)])
@router.patch("/guarded", dependencies=[Depends(forbid)])
@router.delete("/guarded", dependencies=[Depends(forbid)])
async def guarded(request: HttpRequest) -> Response:
    return Response()


@router.post("/numbered/{number}")
async def numbered(number: int) -> Response:
    return JSONResponse(number + 1)


@router.post("/short/{name}")
async def short(name: Annotated[str, Path(max_length=2)]) -> Response:
    return JSONResponse(name)


@router.post("/blocking")
def blocking() -> list[int]:
    return [1]


@router.post("/upload")
async def upload(file: Upload, size: Annotated[int, Query()] = 0) -> Response:
    return JSONResponse([len(file), size])


APP = FastAPI(exception_handlers=HANDLERS)
APP.include_router(router)
APP.state.services = SimpleNamespace(costly_requests=costly_request_limit(), worker_pool=WorkerPool())


def send(method, address, app=APP, **options):
    async def exchange():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test") as client:
            return await client.request(method, address, **options)

    return asyncio.run(exchange())


async def in_chunks(body):
    yield body[:999]
    yield body[999:]


@pytest.mark.parametrize("method", ["GET", "HEAD", "POST", "PATCH", "DELETE"])
def test_a_guard_holds_for_every_method(method):
    assert send(method, "/guarded").status_code == 403


def statuses_of_every_route(app):
    routes = [route for route in iter_route_contexts(app.routes) if route.methods and route.path != "/openapi.json"]
    assert len(routes) > 60
    return {
        (method, route.path): send(method, re.sub("{.*?}", "x", route.path), app).status_code
        for route in routes
        for method in route.methods
    }


def test_a_guard_on_the_app_holds_for_every_route(monkeypatch):
    monkeypatch.setattr("service.app.FastAPI", partial(FastAPI, dependencies=[Depends(forbid)]))
    statuses = statuses_of_every_route(create_app(Settings(database_url="sqlite://")))
    assert statuses == dict.fromkeys(statuses, 403)


def test_a_guard_on_a_router_holds_for_every_route():
    app = FastAPI(exception_handlers=HANDLERS, openapi_url=None)
    add_routes(guarded := APIRouter(dependencies=[Depends(forbid)]))
    app.include_router(guarded)
    statuses = statuses_of_every_route(app)
    assert statuses == dict.fromkeys(statuses, 403)


def test_an_http_exception_keeps_its_status_its_words_and_its_headers():
    response = send("POST", "/guarded-by-parameter")
    assert refused(response, 403, "forbidden")["detail"] == "Keep out."
    assert response.headers["x-reason"] == "closed"


def test_a_post_gets_its_headers_and_its_query():
    response = send("POST", "/rich/a?page=2", content=b'{"size":4}', headers=JSON | {"X-Colour": "red"})
    assert answer(response) == ["a", 4, 10, "red", 2]
    refused(send("POST", "/rich/a?page=two", json={"size": 4}), 422, "invalid_request")


def test_a_path_parameter_is_converted_and_checked():
    assert answer(send("POST", "/numbered/1")) == 2
    assert "at most 2 characters" in refused(send("POST", "/short/abc"), 422, "invalid_request")["detail"]


def test_a_route_may_block_and_return_plain_data():
    assert answer(send("POST", "/blocking")) == [1]
    assert "takes no body" in refused(send("POST", "/blocking", json={"a": 1}), 422, "invalid_request")["detail"]


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b'{"size": 4}'.ljust(64 * 1024), JSON, 200),
        (b'\xef\xbb\xbf{"size": 4.0}', {"Content-Type": "Application/Merge-Patch+JSON ; charset=UTF-8"}, 200),
        (b'{"size": 4}'.ljust(64 * 1024 + 1), JSON, 413),
        (b'{"size": 4}', {}, 415),
        (b'{"size": 4}', JSON | {"Content-Encoding": "gzip"}, 415),
        (b'{"size": NaN}', JSON, 400),
        (b"[" * 30_000, JSON, 400),
        (b'{"size": 4.5}', JSON, 422),
        (b'{"size": 4, "colour": 1}', JSON, 422),
        (b"[]", JSON, 422),
        (b"null", JSON, 422),
        (b" ", {}, 422),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_body_is_read_within_its_limits(body, headers, status):
    answer(send("POST", "/rich/a", content=in_chunks(body), headers=headers), status)


@pytest.mark.parametrize("headers", [{}, JSON, {"Content-Type": "application/x-www-form-urlencoded"}])
def test_an_upload_may_be_anything_up_to_1_mib(headers):
    assert answer(send("POST", "/upload?size=9", content=b"\xff" * 2**20, headers=headers)) == [2**20, 9]
    too_large = send("POST", "/upload", content=in_chunks(b"\xff" * (2**20 + 1)), headers=headers)
    assert "1 MiB" in refused(too_large, 413, "body_too_large")["detail"]
