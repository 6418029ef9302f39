"""What a caller can ask of a club."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from service.competition import entries, rounds
from service.competition.club import Club, Member, admitted, not_a_member, pool_of, require_owner
from service.competition.tournament import Overview
from service.game import errors, seats
from service.game.game import Game
from service.play import callers, ids, scoring
from service.play.attempts import Asker, at_most_once, receipt
from service.play.callers import Caller, Credential
from service.play.director import Director
from service.play.locks import KeyedLocks
from service.play.repository import GameRepository
from service.storage import clubs, sessions, tournaments
from service.storage.request_keys import StoredRequest
from service.storage.store import Store
from service.storage.write import NOTHING, Write
from tictactoe.errors import InvalidRequest, NotFound, quoted
from tictactoe.rules.marks import checked_label, checked_name
from tictactoe.rules.standing import Status

MOST_CLUBS = 50
"""That one session may be in."""


class Answer(NamedTuple):
    club: Club
    reader: str
    new_token: str | None = None
    replayed: bool = False


class Clubs:
    def __init__(self, store: Store, repository: GameRepository, director: Director) -> None:
        self._director = director
        self._store = store
        self._repository = repository
        self._doors = KeyedLocks()

    async def create(self, asker: Asker, name: str) -> Answer:
        if not checked_label(name, "name"):
            raise InvalidRequest("A club's name cannot be blank.", "name")
        club_id = ids.new_id()

        async def plan(caller: Caller) -> Write:
            await self._require_room(caller.session)
            owner = Member(caller.session, caller.name, has_own_name=True)
            return clubs.add(Club(club_id, name, caller.session, ids.new_invite()), owner)

        return await self._carry_out(asker, club_id, plan, admit=True)

    async def read(self, credential: Credential, club_id: str) -> Answer:
        caller, _ = await callers.identify(self._store, credential)
        club = await self._load(club_id)
        if not (caller and club.member(caller.session)):
            raise not_a_member()
        return Answer(club, caller.session)

    async def of_caller(self, credential: Credential) -> list[Answer]:
        caller, _ = await callers.identify(self._store, credential)
        if caller is None:
            return []
        found = [await clubs.load(self._store, own.id) for own in await clubs.of_session(self._store, caller.session)]
        return [Answer(club, caller.session) for club in found if club]

    async def tournament_page(
        self, credential: Credential, club_id: str, before: int, limit: int
    ) -> tuple[list[Overview], int | None, str]:
        """The tournaments, where the next page starts, and their reader."""
        reader = (await self.read(credential, club_id)).reader
        return *await tournaments.club_page(self._store, club_id, before, limit), reader

    async def join(self, asker: Asker, club_id: str, invite: str | None, name: str | None) -> Answer:
        name = checked_name(name, "name")

        async def plan(caller: Caller) -> Write:
            club = await self._load(club_id)
            member = admitted(club, caller.session, invite, name, caller.name)
            if not club.member(caller.session):
                await self._require_room(caller.session)
            return clubs.admit(club, member)

        # Of a class that all joined at once, only one would get in in each round.
        async with self._doors.at(club_id):
            return await self._carry_out(asker, club_id, plan, admit=True)

    async def replace_invite(self, asker: Asker, club_id: str) -> Answer:
        async def plan(caller: Caller) -> Write:
            require_owner(await self._load(club_id), caller.session)
            return clubs.replace_invite(club_id, ids.new_invite())

        return await self._carry_out(asker, club_id, plan)

    async def remove_member(self, credential: Credential, club_id: str, session: str, *, refund: bool) -> None:
        """Its tournaments and games follow. If that is cut short, the owner's request with `refund` finishes it."""
        caller, club = await callers.known_caller(self._store, credential), await self._load(club_id)
        if refund or session != caller.session:
            require_owner(club, caller.session)
        if session == club.owner:
            raise InvalidRequest("The owner cannot leave the club: end it instead.", "session_id")
        if not club.member(session):
            if session == caller.session:
                raise not_a_member()
            if not (refund and ids.could_be_session_id(session) and await sessions.names(self._store, [session])):
                raise NotFound(f"The session {quoted(session)} is no member of this club.")
        locking_out = clubs.replace_invite(club_id, ids.new_invite()) if caller.session == club.owner else NOTHING
        await self._store.write(clubs.remove_member(club_id, session) + locking_out)
        await self._director.change_all_of_club(club_id, partial(entries.withdraw, session=session))
        for game_id in await clubs.games_of(self._store, club_id, session):
            while (game := await self._repository.load(game_id)) and game.setup.pool == pool_of(club_id):
                if await self._settle(game, session, refund):
                    break

    async def end(self, credential: Credential, club_id: str) -> None:
        caller = await callers.known_caller(self._store, credential)
        require_owner(await self._load(club_id), caller.session)
        await end_club(self._store, self._director, club_id)

    async def _settle(self, game: Game, leaver: str, refund: bool) -> bool:
        """False if another change came first. A waiting game would let a member play somebody who is none."""
        if not game.seats_of(leaver):
            return True
        if game.status is Status.WAITING and not game.setup.tournament_id:
            if game.creator == leaver:
                return await self._repository.remove(game)
            return bool(await self._repository.change(game, seats.leave(game, leaver, ids.new_invite())))
        return not refund or bool(
            await self._repository.change(game, *await scoring.refunded(self._store, game, leaver))
        )

    async def _load(self, club_id: str) -> Club:
        if not (ids.could_be_id(club_id) and (club := await clubs.load(self._store, club_id))):
            raise errors.ClubNotFound(
                f"There is no club {quoted(club_id)}: check the id, unless its owner has ended it."
            )
        return club

    async def _require_room(self, session: str) -> None:
        if len(await clubs.of_session(self._store, session)) >= MOST_CLUBS:
            raise InvalidRequest(f"You are in {MOST_CLUBS} clubs: leave one first.")

    async def _carry_out(
        self, asker: Asker, club_id: str, plan: Callable[[Caller], Awaitable[Write]], *, admit: bool = False
    ) -> Answer:
        async def look(key: str | None) -> tuple[Caller | None, None]:
            return (await callers.identify(self._store, asker.credential, key=key))[0], None

        async def attempt(caller: Caller, _: None) -> Answer | None:
            if not await self._store.write(await plan(caller) + receipt(asker, caller, club_id)):
                return None
            return Answer(await self._load(club_id), caller.session, caller.new_token)

        async def replay(_: Caller, earlier: StoredRequest) -> Answer:
            return (await self.read(asker.credential, earlier.game_id))._replace(replayed=True)

        return await at_most_once(asker, look, attempt, replay, admit=admit)


async def end_club(store: Store, director: Director, club_id: str) -> None:
    """Its tournaments finish first, since nobody could join their games any more."""
    await director.change_all_of_club(club_id, rounds.finished)
    await store.write(clubs.end(club_id))
