"""Describes the requests that the server makes to the operator's webhook. None of these is ever served."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Header, Response

from service.api.schemas.webhooks import EVENTS


def describe_webhooks(webhooks: APIRouter) -> None:
    for kind, shape in EVENTS.items():
        webhooks.post(
            kind,
            operation_id=kind.replace(".", "_"),
            summary=kind,
            response_class=Response,
            response_description="Any status but 2xx has it sent again.",
            openapi_extra={"security": []},
        )(_receiver_of(shape))


def _receiver_of(shape: Any) -> Callable[..., None]:
    def receive(
        event: Annotated[shape, Body()],
        webhook_id: Annotated[str, Header(description="The same in every attempt.")],
        webhook_timestamp: Annotated[str, Header()],
        webhook_signature: Annotated[str, Header(description="As Standard Webhooks says.")],
    ) -> None: ...

    return receive
