"""Which of a session's games are wanted, in its list and in a download of them."""

from typing import Annotated

from fastapi import Depends, Query

from service.api.schemas.fields import AnyCaseStatus, Day, VariantName
from service.storage.memberships import Filter
from tictactoe.rules import variants
from tictactoe.rules.marks import checked_label


async def _filter(
    status: Annotated[AnyCaseStatus | None, Query(description="Only games with this status.")] = None,
    needs_you: Annotated[bool | None, Query(description="Only games that wait for you, or that do not.")] = None,
    tag: Annotated[str | None, Query(description="Only games that you created with this tag.")] = None,
    variant: VariantName | None = None,
    player: Annotated[str | None, Query(description="A part of a name, in any letter case.")] = None,
    since: Annotated[
        Day | None, Query(description="The first day: of `played_on`, or else of creation in UTC.")
    ] = None,
    until: Annotated[Day | None, Query(description="The last day.")] = None,
) -> Filter:
    variant = variant and variants.named(variant).name
    return Filter(status, needs_you, checked_label(tag, "tag"), variant, checked_label(player, "player"), since, until)


FilterDep = Annotated[Filter, Depends(_filter)]
