"""Path parameters. The playground puts real values in place of their examples."""

from typing import Annotated

from fastapi import Depends, Path, Query

from service.api.http.dependencies import asker_of
from service.api.http.etags import versions_in
from service.api.http.request import HttpRequest
from service.api.openapi import examples
from service.play.games import Target

GameId = Annotated[
    str,
    Path(
        alias="id",
        description="The game's `id`.",
        openapi_examples=examples(last=("In the playground: the game you last created", "LAST-GAME")),
    ),
]
ProposalId = Annotated[
    str,
    Path(
        description="The `id` of the game's `proposal`.",
        openapi_examples=examples(last=("In the playground: the proposal you last saw", "LAST-PROPOSAL")),
    ),
]
Ply = Annotated[int | None, Query(ge=0, description="The position after this many moves. Default: as it stands.")]


async def target_of(request: HttpRequest, game_id: GameId) -> Target:
    return Target(await asker_of(request), game_id, versions_in(request, b"if-match"))


TargetDep = Annotated[Target, Depends(target_of)]
"""The game in the path, with who asks and the versions in If-Match."""
