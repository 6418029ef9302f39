"""What a caller can ask of a tournament."""

from collections.abc import Awaitable, Callable, Container
from typing import NamedTuple

from service.competition import entries, rounds
from service.competition.tournament import Openings, Overview, Stage, Terms, Tournament
from service.game import errors
from service.play import callers, challenges, clock, club_gate, ids
from service.play.attempts import Asker, at_most_once, receipt
from service.play.callers import Caller, Credential
from service.play.director import Director
from service.storage import blocks, tournaments
from service.storage.request_keys import StoredRequest
from service.storage.store import Store
from tictactoe.errors import InvalidRequest, NotFound, quoted
from tictactoe.rules.marks import checked_name
from tictactoe.rules.strategy import LEVELS, Level

MOST_UNFINISHED = 100
"""A session that is in this many tournaments can be entered in another only by itself."""

_Act = Callable[[Tournament, Caller], Awaitable[Tournament]]
_Plan = Callable[[Caller, Tournament | None], Awaitable[Tournament]]


class Target(NamedTuple):
    asker: Asker
    tournament_id: str
    versions: Container[int] | None = None


class Answer(NamedTuple):
    tournament: Tournament
    reader: str | None
    new_token: str | None = None
    replayed: bool = False


class Tournaments:
    def __init__(self, store: Store, director: Director) -> None:
        self._store = store
        self._director = director

    async def create(self, asker: Asker, terms: Terms, openings: Openings, changes: rounds.Changes) -> Answer:
        async def plan(caller: Caller, _: Tournament | None) -> Tournament:
            tournament = Tournament(
                id=ids.new_id(),
                organiser=caller.session,
                invite=ids.new_invite(),
                terms=terms,
                openings=openings,
                auto_advance=True,
                rounds=terms.rounds or 0,
                created_at=clock.now(),
            )
            return rounds.with_changes(tournament, changes, clock.now())

        return await self._carry_out(asker, None, plan, admit=True)

    async def read(self, target: Target) -> Answer:
        caller, _ = await callers.identify(self._store, target.asker.credential)
        tournament = await self._director.caught_up(target.tournament_id)
        return Answer(_found(tournament, target._replace(versions=None)), caller and caller.session)

    async def page(
        self, credential: Credential, before: int, limit: int
    ) -> tuple[list[Overview], int | None, str | None]:
        """The tournaments, where the next page starts, and their reader."""
        caller, _ = await callers.identify(self._store, credential)
        if caller is None:
            return [], None, None
        return *await tournaments.page(self._store, caller.session, before, limit), caller.session

    async def enter(self, target: Target, invite: str | None, name: str | None) -> Answer:
        name = checked_name(name, "name")

        async def act(tournament: Tournament, caller: Caller) -> Tournament:
            await club_gate.club_for(self._store, tournament.terms.game.pool, caller.session)
            inbox = await blocks.inbox(self._store, tournament.organiser, caller.session)
            if inbox and inbox.blocks_sender and not tournament.entrant(caller.session):
                raise errors.Blocked("This tournament's organiser has blocked you, so you cannot enter it.")
            return entries.enter_by_invite(tournament, invite, caller.session, name, caller.name)

        return await self._change(target, act, admit=True)

    async def enter_another(self, target: Target, session: str, name: str | None) -> Answer:
        name = checked_name(name, "name")

        async def act(tournament: Tournament, caller: Caller) -> Tournament:
            entries.require_organiser(tournament, caller.session)
            if (entrant := tournament.entrant(session)) and entrant.level:
                target.asker.require_engine_key()
                return entries.enter_by_organiser(tournament, session, name)
            await club_gate.club_for(self._store, tournament.terms.game.pool, caller.session)
            if not (inbox := await challenges.open_inbox(self._store, session, caller.session)):
                raise InvalidRequest(f"There is no session {quoted(session)}: check its id.", "session_id")
            if (
                session != caller.session
                and await tournaments.count_unfinished(self._store, session) >= MOST_UNFINISHED
            ):
                message = f"That session is in {MOST_UNFINISHED} unfinished tournaments: send it the invite instead."
                raise errors.TooManyChallenges(message)
            return entries.enter_by_organiser(tournament, session, name, inbox.name)

        # So that the cap holds against many tournaments at once, but for one entry in each other process.
        async with self._director.locks.at(f"entrant {session}"):
            return await self._change(target, act)

    async def enter_bot(self, target: Target, level: Level, name: str | None) -> Answer:
        name = checked_name(name, "name")

        async def act(tournament: Tournament, caller: Caller) -> Tournament:
            entries.require_organiser(tournament, caller.session)
            target.asker.require_engine_key()
            return entries.enter_by_organiser(tournament, ids.new_bot_id(), name, LEVELS[level].name, level)

        return await self._change(target, act)

    async def withdraw(self, target: Target, session: str) -> None:
        async def act(tournament: Tournament, caller: Caller) -> Tournament:
            if session != caller.session:
                entries.require_organiser(tournament, caller.session)
            if not tournament.entrant(session):
                raise NotFound(f"The session {quoted(session)} is no entrant of this tournament.")
            return entries.withdraw(tournament, session)

        await self._change(target, act)
        await self._director.caught_up(target.tournament_id)

    async def start_round(self, target: Target) -> Answer:
        async def act(tournament: Tournament, caller: Caller) -> Tournament:
            entries.require_organiser(tournament, caller.session)
            rounds.require_next_round(tournament)
            return await self._director.with_next_round(tournament)

        return await self._change(target, act)

    async def change(self, target: Target, changes: rounds.Changes) -> Answer:
        async def act(tournament: Tournament, caller: Caller) -> Tournament:
            entries.require_organiser(tournament, caller.session)
            return rounds.with_changes(tournament, changes, clock.now())

        return await self._change(target, act)

    async def finish(self, target: Target) -> Answer:
        async def act(tournament: Tournament, caller: Caller) -> Tournament:
            entries.require_organiser(tournament, caller.session)
            return rounds.finished(tournament)

        answer = await self._change(target, act)
        return answer._replace(tournament=await self._director.caught_up(target.tournament_id) or answer.tournament)

    async def delete(self, target: Target) -> None:
        caller = await callers.known_caller(self._store, target.asker.credential)
        while True:
            tournament = _found(await self._director.load(target.tournament_id), target)
            entries.require_organiser(tournament, caller.session)
            if tournament.stage is not Stage.OPEN:
                raise errors.TournamentClosed("This tournament has started, so its results stand: finish it instead.")
            if await self._store.write(tournaments.remove(tournament)):
                return

    async def _change(self, target: Target, act: _Act, *, admit: bool = False) -> Answer:
        async def plan(caller: Caller, loaded: Tournament | None) -> Tournament:
            return await act(_found(loaded, target), caller)

        async with self._director.locks.at(target.tournament_id):
            return await self._carry_out(target.asker, target.tournament_id, plan, admit=admit)

    async def _carry_out(self, asker: Asker, tournament_id: str | None, plan: _Plan, *, admit: bool) -> Answer:
        async def look(key: str | None) -> tuple[Caller | None, Tournament | None]:
            tournament = await self._director.load(tournament_id) if tournament_id else None
            return (await callers.identify(self._store, asker.credential, key=key))[0], tournament

        async def attempt(caller: Caller, before: Tournament | None) -> Answer | None:
            after = await plan(caller, before)
            gate = await club_gate.for_tournament(self._store, caller.session, before, after)
            stored = await self._director.change(before, after, gate + receipt(asker, caller, after.id))
            return Answer(stored, caller.session, caller.new_token) if stored else None

        async def replay(caller: Caller, earlier: StoredRequest) -> Answer:
            tournament = _found(await self._director.load(earlier.game_id), Target(asker, earlier.game_id))
            return Answer(tournament, caller.session, replayed=True)

        return await at_most_once(asker, look, attempt, replay, admit=admit)


def _found(tournament: Tournament | None, target: Target) -> Tournament:
    if tournament is None:
        raise errors.TournamentNotFound(f"There is no tournament {quoted(target.tournament_id)}: check the id.")
    if target.versions is not None and tournament.version not in target.versions:
        message = f"The tournament is at version {tournament.version}, which is not the one in If-Match: read it again."
        raise errors.VersionMismatch(message, tournament.version)
    return tournament
