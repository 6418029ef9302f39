"""Path parameters. The playground puts real values in place of their examples."""

from typing import Annotated

from fastapi import Path, Query

from service.api.openapi import examples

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
