"""Keeps a club's pool for its members. What is returned goes into the change's write, so the check holds in a race."""

from collections.abc import Iterable

from service.competition.club import POOL_PREFIX, not_a_member
from service.competition.tournament import Tournament
from service.game import errors
from service.game.game import Action, Game
from service.play import ids
from service.storage import clubs
from service.storage.store import Store
from service.storage.write import NOTHING, Write


async def club_for(store: Store, pool: str | None, session: str | None) -> str | None:
    """The club whose pool it is, if the session is a member. None for a pool that is no club's."""
    if not (pool and pool.startswith(POOL_PREFIX) and ids.could_be_id(club_id := pool.removeprefix(POOL_PREFIX))):
        return None
    role = await clubs.role(store, club_id, session)
    if role and not role.is_member:
        raise not_a_member()
    return club_id if role else None


async def for_game(store: Store, session: str, before: Game | None, after: Game) -> Write:
    """For a change by this session. A game that is under way can be finished by those who have left."""
    if after.setup.pool is None:
        return NOTHING
    is_rematch = before is not None and _has_new_rematch(before, after)
    is_joining = before is not None and bool(after.seats_of(session)) and not before.seats_of(session)
    if not (before is None or is_joining or is_rematch):
        return NOTHING
    if not (club_id := await club_for(store, after.setup.pool, session)):
        return NOTHING
    if before is None and after.setup.rated and after.has_organiser:
        await _require_owner(store, club_id, session)
    others = {player.session for player in after.players if player.session} if is_rematch else ()
    return await _as_members(store, club_id, {session, *others})


async def for_tournament(store: Store, session: str, before: Tournament | None, after: Tournament) -> Write:
    entering = {each for each, _ in _entries(after) - _entries(before)} if before else {session}
    if not entering or not (club_id := await club_for(store, after.terms.game.pool, session)):
        return NOTHING
    if before is None and after.terms.game.rated:
        await _require_owner(store, club_id, session)
    return await _as_members(store, club_id, entering) + (
        NOTHING if before else clubs.add_tournament(club_id, after.id)
    )


def _has_new_rematch(before: Game, after: Game) -> bool:
    is_proposed = after.proposal is not None and after.proposal.action is Action.REMATCH
    return after.rematch_id != before.rematch_id or (is_proposed and after.proposal != before.proposal)


def _entries(tournament: Tournament) -> set[tuple[str, int]]:
    """With the round in which each last entered, since one who is paused enters again."""
    return {(each.session, each.entered_after) for each in tournament.entrants if not (each.withdrawn or each.level)}


async def _as_members(store: Store, club_id: str, sessions: Iterable[str]) -> Write:
    write = NOTHING
    for session in sessions:
        if not ((role := await clubs.role(store, club_id, session)) and role.is_member):
            raise errors.NotAMember("This is for the members of a club, and the other player is none.")
        write += clubs.while_member(club_id, session)
    return write


async def _require_owner(store: Store, club_id: str, session: str) -> None:
    if not ((role := await clubs.role(store, club_id, session)) and role.is_owner):
        raise errors.NotTheOwner("Only the club's owner organises rated games in it: take a seat, or leave rated out.")
