"""Tournaments: reading them, and the writes that change one or give it a result."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import zip_longest

from sqlalchemy import Integer, and_, bindparam, case, delete, func, insert, literal_column, select, update

from service.competition.tournament import Outcome, Overview, Stage, Tournament
from service.game.erasure import is_made_up
from service.game.game import Millis
from service.storage.statement import Statement, given, limited, unless_locked
from service.storage.store import Rows, Store
from service.storage.tables import club_tournaments, participations, results, rounds, tournaments
from service.storage.tournament_rows import overview_from, pairings_json, row_of, tournament_from
from service.storage.write import Claim, Step, Write

_ONE = literal_column("1", Integer)
_OVERVIEW = tournaments.c["id", "version", "overview"]
_CHANGING = given("revision", "stage", "overview", "entrants", "openings")
_MADE_DUE = {**given("updated_at"), "due_at": _ONE}
_NEXT_VERSION = {**_MADE_DUE, "version": tournaments.c.version + _ONE}

_this_one = tournaments.c.id == bindparam("id")
_number = select(tournaments.c.number).where(_this_one).scalar_subquery()
_unchanged = select(tournaments.c.number).where(_this_one, tournaments.c.revision == bindparam("old_revision"))
_claimed = tournaments.c.number == unless_locked(_unchanged)
_is_due = tournaments.c.due_at <= bindparam("now")
_its_results = results.c.tournament_number == _number
_newer_rounds = and_(rounds.c.tournament_number == tournaments.c.number, rounds.c.revision > bindparam("since"))

_VERSION = Statement(select(tournaments.c.version).where(_this_one))
_LOAD = Statement(
    select(*_OVERVIEW, *tournaments.c["revision", "updated_at", "entrants", "openings"], *rounds.c["round", "pairings"])
    .outerjoin_from(tournaments, rounds, _newer_rounds)
    .where(_this_one)
    .order_by(rounds.c.round)
)
_RESULTS = Statement(
    select(*results.c["game_id", "session_id", "result", "part"]).where(
        _its_results, results.c.version > bindparam("since")
    )
)
_DUE = Statement(select(tournaments.c.id).where(_is_due))
_IS_DUE = Statement(select(tournaments.c.id).where(_this_one, _is_due))
_PAGE = Statement(
    limited(
        select(*_OVERVIEW, tournaments.c.number)
        .join_from(participations, tournaments)
        .where(participations.c.session_id == bindparam("session"))
        .where(participations.c.tournament_number < bindparam("before"))
        .order_by(participations.c.tournament_number.desc())
    )
)
_CLUB_PAGE = Statement(
    limited(
        select(*_OVERVIEW, tournaments.c.number)
        .join_from(club_tournaments, tournaments)
        .where(club_tournaments.c.club_id == bindparam("club"))
        .where(club_tournaments.c.tournament_number < bindparam("before"))
        .order_by(club_tournaments.c.tournament_number.desc())
    )
)
_UNFINISHED_OF_CLUB = Statement(
    select(tournaments.c.id)
    .join_from(club_tournaments, tournaments)
    .where(club_tournaments.c.club_id == bindparam("club"), tournaments.c.stage != bindparam("stage"))
)
_of_session = (
    select().select_from(participations.join(tournaments)).where(participations.c.session_id == bindparam("session"))
)
_OF_SESSION = Statement(_of_session.add_columns(tournaments.c.id))
_COUNT_UNFINISHED = Statement(_of_session.add_columns(func.count()).where(tournaments.c.stage != bindparam("stage")))
_UNCHANGED = Statement(_unchanged)
_ADD = Statement(insert(tournaments).values(given("id") | _CHANGING | _MADE_DUE | {"version": _ONE}).inline())
_CHANGE = Statement(update(tournaments).where(_claimed).values(_CHANGING | _NEXT_VERSION))
_REST = Statement(
    update(tournaments).where(_claimed, tournaments.c.version == bindparam("seen")).values(given("due_at"))
)
_DELETE = Statement(delete(tournaments).where(_claimed))
_NOTE_RESULT = Statement(update(tournaments).where(_this_one).values(_NEXT_VERSION))
_ADD_ROUND = Statement(
    insert(rounds).values(tournament_number=_number, **given("round", "revision", "pairings")).inline()
)
_CHANGE_ROUND = Statement(
    update(rounds)
    .where(rounds.c.tournament_number == _number, rounds.c.round == bindparam("which"))
    .values(given("revision", "pairings"))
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
        ["tournament_number", "version", "game_id", "session_id", "result", "part"],
        select(*tournaments.c["number", "version"], *map(bindparam, ("game", "session", "result", "part"))).where(
            _this_one
        ),
    ),
    phase=1,
)
# A game's rows are read together, so all get the new version.
_RENAME_IN_RESULTS = Statement(
    update(results)
    .where(_its_results)
    .values(
        session_id=case((results.c.session_id == bindparam("session"), bindparam("alias")), else_=results.c.session_id),
        version=select(tournaments.c.version).where(_this_one).scalar_subquery(),
    )
)


async def version_of(store: Store, tournament_id: str) -> int | None:
    return next((version for (version,) in await store.fetch(_VERSION, id=tournament_id)), None)


async def read(
    store: Store, tournament_id: str, known: Tournament | None = None, *, is_much: bool = True
) -> Callable[[], Tournament] | None:
    """What builds it on the version that is `known`. The results are read last, so none is older than its version."""
    get = store.scan if is_much else store.fetch
    if not (rows := await get(_LOAD, id=tournament_id, since=known.revision if known else 0)):
        return None
    result_rows = await get(_RESULTS, id=tournament_id, since=known.version if known else 0)
    return partial(tournament_from, known, rows, result_rows)


async def due(store: Store, now: Millis) -> list[str]:
    return [tournament_id for (tournament_id,) in await store.fetch(_DUE, now=now)]


async def is_due(store: Store, tournament_id: str, now: Millis) -> bool:
    return bool(await store.fetch(_IS_DUE, id=tournament_id, now=now))


async def of_session(store: Store, session: str) -> list[str]:
    return [tournament_id for (tournament_id,) in await store.scan(_OF_SESSION, session=session)]


async def count_unfinished(store: Store, session: str) -> int:
    return int((await store.scan(_COUNT_UNFINISHED, session=session, stage=Stage.FINISHED.value))[0][0])


async def unfinished_of_club(store: Store, club_id: str) -> list[str]:
    return [each for (each,) in await store.scan(_UNFINISHED_OF_CLUB, club=club_id, stage=Stage.FINISHED.value)]


async def page(store: Store, session: str, before: int, limit: int) -> tuple[list[Overview], int | None]:
    """Newest first, and where the next page starts."""
    return _paged(await store.scan(_PAGE, session=session, before=before, limit=limit + 1), limit)


async def club_page(store: Store, club_id: str, before: int, limit: int) -> tuple[list[Overview], int | None]:
    return _paged(await store.scan(_CLUB_PAGE, club=club_id, before=before, limit=limit + 1), limit)


def _paged(rows: Rows, limit: int) -> tuple[list[Overview], int | None]:
    return [overview_from(row) for row in rows[:limit]], rows[limit - 1][-1] if len(rows) > limit else None


def change(before: Tournament | None, after: Tournament, now: Millis) -> Write:
    """Adds it if there is no `before`. Otherwise refused unless its revision is still stored, as is `remove`."""
    old, new = _sessions(before) if before else set(), _sessions(after)
    revised = {"id": after.id, "revision": after.revision + 1}
    steps = [
        *(Step(_ADD_PART, {"id": after.id, "session": session}) for session in new - old),
        *(Step(_REMOVE_PART, {"id": after.id, "session": session}) for session in old - new),
    ]
    for number, (stored, each) in enumerate(zip_longest(before.schedule if before else (), after.schedule), 1):
        if each is not stored:
            row = revised | {"which" if stored else "round": number, "pairings": pairings_json(each.pairings)}
            steps.append(Step(_CHANGE_ROUND if stored else _ADD_ROUND, row))
    row = row_of(after) | revised | {"updated_at": now}
    return Write(steps, _claim(_CHANGE, before, row)) if before else Write([Step(_ADD, row), *steps])


def rest(tournament: Tournament, until: Millis | None) -> Write:
    """It is not due before then, unless its version has moved on."""
    values = {"id": tournament.id, "old_revision": tournament.revision, "seen": tournament.version, "due_at": until}
    return Write(claim=Claim(_REST, values))


def remove(tournament: Tournament) -> Write:
    return Write(claim=_claim(_DELETE, tournament, {}))


def set_result(tournament_id: str, game_id: str, outcomes: Mapping[str, Outcome], now: Millis) -> Write:
    game = {"id": tournament_id, "game": game_id}
    rows = [
        Step(_ADD_RESULT, game | {"session": each, "result": result and result.value, "part": part.value})
        for each, (result, part) in outcomes.items()
    ]
    return Write([Step(_NOTE_RESULT, game | {"updated_at": now}, tournament_id), Step(_CLEAR_RESULT, game), *rows])


def rename_in_results(tournament_id: str, session: str, alias: str) -> Write:
    return Write([Step(_RENAME_IN_RESULTS, {"id": tournament_id, "session": session, "alias": alias})])


def _claim(statement: Statement, tournament: Tournament, values: dict[str, object]) -> Claim:
    return Claim(statement, values | {"id": tournament.id, "old_revision": tournament.revision}, _UNCHANGED)


def _sessions(tournament: Tournament) -> set[str]:
    sessions = (tournament.organiser, *(entrant.session for entrant in tournament.entrants))
    return {session for session in sessions if not is_made_up(session)}
