"""A session's list of those whom it does not want to meet."""

import asyncio

from service.game import consent, seats
from service.play import callers, clock, ids
from service.play.callers import Credential
from service.play.repository import GameRepository
from service.storage import blocks, memberships, sessions
from service.storage.store import Store
from tictactoe.errors import InvalidRequest, NotFound, quoted
from tictactoe.rules.standing import Status

MOST_BLOCKS = 1000


class Blocks:
    def __init__(self, store: Store, repository: GameRepository) -> None:
        self._store = store
        self._repository = repository

    async def of_caller(self, credential: Credential) -> list[tuple[str, str | None]]:
        return await blocks.of_session(self._store, (await callers.known_caller(self._store, credential)).session)

    async def add(self, credential: Credential, other: str) -> None:
        session = (await callers.known_caller(self._store, credential)).session
        if other == session:
            raise InvalidRequest("That session is your own: name another.", "session_id")
        while not await self._try_to_add(session, other):
            pass
        challenges = await memberships.challenges_by(self._store, other, session)
        await asyncio.gather(*(self._decline(game_id, session) for game_id in challenges))
        for game_id in await memberships.proposals_to(self._store, session):
            await self._decline_proposal(game_id, other)

    async def remove(self, credential: Credential, other: str) -> None:
        caller = await callers.known_caller(self._store, credential)
        if ids.could_be_session_id(other):
            await self._store.write(blocks.remove(caller.session, other))

    async def _try_to_add(self, session: str, other: str) -> bool:
        if not (ids.could_be_session_id(other) and await sessions.names(self._store, [other])):
            raise NotFound(f"There is no session {quoted(other)}: check its id.")
        if not (inbox := await blocks.inbox(self._store, session, other)):
            raise callers.unknown_token()
        if inbox.blocks_sender:
            return True
        if await blocks.count(self._store, session) >= MOST_BLOCKS:
            raise InvalidRequest(f"You have blocked {MOST_BLOCKS:,} sessions: unblock one first.", "session_id")
        return await self._store.write(inbox.unchanged() + blocks.add(session, other, clock.now()))

    async def _decline(self, game_id: str, session: str) -> None:
        while (game := await self._repository.load(game_id)) and game.status is Status.WAITING:
            if session not in game.members:
                return
            await self._repository.change(game, seats.leave(game, session, ids.new_invite()))

    async def _decline_proposal(self, game_id: str, other: str) -> None:
        while (
            (game := await self._repository.load(game_id))
            and game.proposal
            and game.proposal.by in game.seats_of(other)
        ):
            await self._repository.change(game, consent.decline(game, game.proposal.id))
