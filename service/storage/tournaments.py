"""Tournaments: reading them, and the writes that change one or give it a result."""

from collections.abc import Callable, Mapping
from functools import partial

from sqlalchemy import Integer, and_, bindparam, delete, func, insert, literal_column, null, select, update

from service.competition.tournament import Overview, Stage, Tournament
from service.game.erasure import is_alias
from service.game.game import Millis
from service.game.results import Result
from service.storage.statement import Statement, given, limited, unless_locked
from service.storage.store import Store
from service.storage.tables import participations, results, tournaments
from service.storage.tournament_rows import overview_from, overview_json, row_of, tournament_from
from service.storage.write import Claim, Step, Write

_ONE = literal_column("1", Integer)
_OVERVIEW = tournaments.c["id", "version", "overview"]
_CHANGING = {**given("version", "updated_at", "stage", "overview", "entrants", "pairings"), "due": _ONE}

_this_one = tournaments.c.id == bindparam("id")
_number = select(tournaments.c.number).where(_this_one).scalar_subquery()
_unchanged = select(tournaments.c.number).where(_this_one, tournaments.c.version == bindparam("old_version"))
_claimed = tournaments.c.number == unless_locked(_unchanged)
_its_results = results.c.tournament_number == _number

_STATE = Statement(select(tournaments.c.version, tournaments.c.due).where(_this_one))
_LOAD = Statement(select(*_OVERVIEW, tournaments.c.entrants, tournaments.c.pairings).where(_this_one))
_RESULTS = Statement(select(results.c.game_id, results.c.session_id, results.c.result).where(_its_results))
_DUE = Statement(select(tournaments.c.id).where(tournaments.c.due.is_not(None)))
_PAGE = Statement(
    limited(
        select(*_OVERVIEW, tournaments.c.number)
        .join_from(participations, tournaments)
        .where(participations.c.session_id == bindparam("session"))
        .where(participations.c.tournament_number < bindparam("before"))
        .order_by(participations.c.tournament_number.desc())
    )
)
_of_session = (
    select().select_from(participations.join(tournaments)).where(participations.c.session_id == bindparam("session"))
)
_OF_SESSION = Statement(_of_session.add_columns(tournaments.c.id))
_COUNT_UNFINISHED = Statement(_of_session.add_columns(func.count()).where(tournaments.c.stage != bindparam("stage")))
_UNCHANGED = Statement(_unchanged)
_ADD = Statement(insert(tournaments).values(given("id") | _CHANGING).inline())
_CHANGE = Statement(update(tournaments).where(_claimed).values(_CHANGING))
_REST = Statement(update(tournaments).where(_claimed).values(due=null(), **given("stage", "overview")))
_DELETE = Statement(delete(tournaments).where(_claimed))
_NOTE_RESULT = Statement(
    update(tournaments).where(_this_one).values(version=tournaments.c.version + _ONE, due=_ONE, **given("updated_at"))
)
_ADD_PART = Statement(
    insert(participations).values(tournament_number=_number, session_id=bindparam("session")).inline()
)
_REMOVE_PART = Statement(
    delete(participations).where(
        participations.c.tournament_number == _number, participations.c.session_id == bindparam("session")
    )
)
_CLEAR_RESULT = Statement(delete(results).where(_its_results, results.c.game_id == bindparam("game")))
# It adds nothing if the tournament has been pruned.
_ADD_RESULT = Statement(
    insert(results).from_select(
        ["tournament_number", "game_id", "session_id", "result"],
        select(tournaments.c.number, bindparam("game"), bindparam("session"), bindparam("result")).where(_this_one),
    ),
    phase=1,
)
_RENAME_IN_RESULTS = Statement(
    update(results)
    .where(and_(_its_results, results.c.session_id == bindparam("session")))
    .values(session_id=bindparam("alias"))
)


async def state(store: Store, tournament_id: str) -> tuple[int, bool] | None:
    """Its version, and whether it is due to be looked at."""
    return next(((version, bool(due)) for version, due in await store.fetch(_STATE, id=tournament_id)), None)


async def read(store: Store, tournament_id: str) -> Callable[[], Tournament] | None:
    """What builds it, for the worker pool. The results are read last, so none is older than its version."""
    rows = await store.scan(_LOAD, id=tournament_id)
    return partial(tournament_from, rows[0], await store.scan(_RESULTS, id=tournament_id)) if rows else None


async def due(store: Store) -> list[str]:
    return [tournament_id for (tournament_id,) in await store.fetch(_DUE)]


async def of_session(store: Store, session: str) -> list[str]:
    return [tournament_id for (tournament_id,) in await store.scan(_OF_SESSION, session=session)]


async def count_unfinished(store: Store, session: str) -> int:
    return int((await store.scan(_COUNT_UNFINISHED, session=session, stage=Stage.FINISHED.value))[0][0])


async def page(store: Store, session: str, before: int, limit: int) -> tuple[list[Overview], int | None]:
    """Newest first, and where the next page starts."""
    rows = await store.scan(_PAGE, session=session, before=before, limit=limit + 1)
    return [overview_from(row) for row in rows[:limit]], rows[limit - 1][-1] if len(rows) > limit else None


def change(before: Tournament | None, after: Tournament, now: Millis) -> Write:
    """Adds it if there is no `before`. Otherwise refused unless that is still stored, as are `rest` and `remove`."""
    old, new, row = _sessions(before) if before else set(), _sessions(after), row_of(after) | {"updated_at": now}
    steps = [
        *(Step(_ADD_PART, {"id": after.id, "session": session}) for session in new - old),
        *(Step(_REMOVE_PART, {"id": after.id, "session": session}) for session in old - new),
    ]
    return Write(steps, _claim(_CHANGE, before, row)) if before else Write([Step(_ADD, row), *steps])


def rest(tournament: Tournament) -> Write:
    """It is not due any more, and lists get the stage that its results give it. The version stays."""
    return Write(
        claim=_claim(_REST, tournament, {"stage": tournament.stage.value, "overview": overview_json(tournament)})
    )


def remove(tournament: Tournament) -> Write:
    return Write(claim=_claim(_DELETE, tournament, {}))


def set_result(tournament_id: str, game_id: str, outcome: Mapping[str, Result | None], now: Millis) -> Write:
    game = {"id": tournament_id, "game": game_id}
    rows = [
        Step(_ADD_RESULT, game | {"session": each, "result": result and result.value})
        for each, result in outcome.items()
    ]
    return Write([Step(_NOTE_RESULT, game | {"updated_at": now}, tournament_id), Step(_CLEAR_RESULT, game), *rows])


def rename_in_results(tournament_id: str, session: str, alias: str) -> Write:
    return Write([Step(_RENAME_IN_RESULTS, {"id": tournament_id, "session": session, "alias": alias})])


def _claim(statement: Statement, tournament: Tournament, values: dict[str, object]) -> Claim:
    return Claim(statement, values | {"id": tournament.id, "old_version": tournament.version}, _UNCHANGED)


def _sessions(tournament: Tournament) -> set[str]:
    sessions = (tournament.organiser, *(entrant.session for entrant in tournament.entrants))
    return {session for session in sessions if not is_alias(session)}
