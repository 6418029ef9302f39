"""What a caller can ask of a game. Each use case names who may ask, and the pure function that does it."""

from collections.abc import AsyncIterator, Callable, Container, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

from service.game import actions, consent, errors, seats
from service.game.game import Action, Game
from service.game.marks import checked_name
from service.game.moves import WantedMove, imported
from service.game.setup import Kind, Player, Setup, WantedPlayer, checked_players
from service.game.standing import Status
from service.play import chance
from service.play.ledger import Ledger
from service.play.sessions import Credential, Sessions
from service.storage import memberships
from service.storage.memberships import Page
from service.storage.store import Store

_Permit = Callable[[Game, str], None]


class Target(NamedTuple):
    """A caller's aim at one game."""

    credential: Credential
    game_id: str
    versions: Container[int] | None = None
    """The versions that the caller is willing to change; None for any."""


class Seen(NamedTuple):
    game: Game
    reader: str | None
    new_token: str | None = None
    created: bool = False


class Games:
    def __init__(self, store: Store, sessions: Sessions, ledger: Ledger) -> None:
        self._store = store
        self._sessions = sessions
        self._ledger = ledger

    async def create(
        self, credential: Credential, setup: Setup, wanted: Sequence[WantedPlayer], moves: Sequence[WantedMove]
    ) -> Seen:
        session, entry, new_token = await self._sessions.admit(credential)
        players = tuple(_seated(player, session) for player in checked_players(wanted, setup))
        history = imported(setup.grid, [player.mark for player in players], moves)
        game = await self._ledger.add(Game(chance.new_id(), session, setup, players, history), entry)
        return Seen(game, session, new_token, created=True)

    async def read(self, target: Target) -> Seen:
        game = await self._ledger.load(target.game_id)
        reader = await self._sessions.identify(target.credential, game)
        return Seen(_found(game, target), reader)

    async def page(
        self, credential: Credential, status: Status | None, before: int | None, limit: int
    ) -> tuple[Page, str | None]:
        reader = await self._sessions.identify(credential)
        return await memberships.page(self._store, reader, status, before, limit) if reader else Page([], None), reader

    @asynccontextmanager
    async def watch(self, target: Target, most: int) -> AsyncIterator[tuple[AsyncIterator[Game], str | None]]:
        """The game's versions from now until it is deleted, and who reads them. `most` may watch in this process."""
        with self._store.changes.watch(target.game_id) as channel:
            is_one_too_many = self._store.changes.watchers > most
            game, reader, *_ = await self.read(target)
            if is_one_too_many:
                raise errors.Busy("Too many event streams are open: try again shortly, or poll with If-None-Match.")
            channel.publish(game)
            yield channel.versions(), reader

    async def move(self, target: Target, move: WantedMove) -> Seen:
        return await self._change(target, seats.require_seat, partial(actions.play, move=move))

    async def undo_or_redo(self, target: Target, action: Action) -> Seen:
        ask = partial(consent.ask, action=action, fresh_id=chance.new_id())
        return await self._change(target, seats.require_runner, ask)

    async def reset(self, target: Target) -> Seen:
        return await self._change(target, seats.require_runner, lambda game, _: actions.reset(game))

    async def resign(self, target: Target, mark: str | None) -> Seen:
        permit, act = partial(seats.require_seat, mark=mark), partial(actions.resign, mark=mark)
        return await self._change(target, permit, act, insist=True)

    async def accept(self, target: Target, proposal_id: str) -> Seen:
        act = partial(consent.accept, proposal_id=proposal_id, fresh_id=chance.new_id())
        return await self._change(target, seats.require_seat, act, insist=True)

    async def decline(self, target: Target, proposal_id: str) -> Seen:
        return await self._change(
            target, seats.require_seat, lambda game, _: consent.decline(game, proposal_id), insist=True
        )

    async def step(self, target: Target) -> Seen:
        game, session = await self._open(target, seats.require_runner)
        actions.require_steppable(game)
        if stored := await self._ledger.change(game, await self._ledger.with_bot_moves(game, at_most=1)):
            return Seen(stored.game, session)
        raise _lost_race(target)

    async def rematch(self, target: Target) -> Seen:
        """The rematch if there is one now, else this game with its proposal."""
        while True:
            game, session = await self._open(target, seats.require_runner)
            if game.rematch_id and (existing := await self._ledger.load(game.rematch_id)):
                return Seen(existing, session)
            if stored := await self._ledger.change(game, consent.ask(game, session, Action.REMATCH, chance.new_id())):
                return Seen(stored.rematch or stored.game, session, created=stored.rematch is not None)

    async def join(self, target: Target, invite: str, name: str | None) -> Seen:
        name = checked_name(name, "name")
        while True:
            loaded = await self._ledger.load(target.game_id)
            session, entry, new_token = await self._sessions.admit(target.credential, loaded)
            game = _found(loaded, target)
            seats.invited_seat(game, invite)
            _require_version(game, target)
            if stored := await self._ledger.change(game, seats.join(game, session, invite, name), entry):
                return Seen(stored.game, session, new_token)

    async def delete(self, target: Target) -> None:
        while True:
            game, _ = await self._open(target, seats.require_creator)
            seats.require_no_guest(game)
            if await self._ledger.remove(game):
                return

    async def _change(
        self, target: Target, permit: _Permit, act: Callable[[Game, str], Game], *, insist: bool = False
    ) -> Seen:
        """After a lost race it tries again if the change still means the same: with `insist`, whatever came first;
        otherwise only if the board is as it was, so that an opponent's proposals cannot keep a move out.
        """
        game, session = await self._open(target, permit)
        while not (stored := await self._ledger.change(game, act(game, session))):
            seen, (game, session) = game, await self._open(target, permit)
            if not insist and not game.has_board_of(seen):
                raise _lost_race(target)
        return Seen(stored.game, session)

    async def _open(self, target: Target, permit: _Permit) -> tuple[Game, str]:
        loaded = await self._ledger.load(target.game_id)
        session = await self._sessions.require(target.credential, loaded)
        game = _found(loaded, target)
        permit(game, session)
        _require_version(game, target)
        return game, session


def _seated(player: Player, creator: str) -> Player:
    if player.kind is Kind.HUMAN:
        return player._replace(session=creator)
    return player._replace(invite=chance.new_invite()) if player.kind is Kind.GUEST else player


def _found(game: Game | None, target: Target) -> Game:
    if game is None:
        raise errors.GameNotFound(
            f"There is no game {errors.quoted(target.game_id)}: check the id, or create one with POST /v1/games."
        )
    return game


def _require_version(game: Game, target: Target) -> None:
    if target.versions is not None and game.version not in target.versions:
        raise errors.VersionMismatch(
            f"The game is at version {game.version}, which is not the one in If-Match: read it again."
        )


def _lost_race(target: Target) -> errors.Refusal:
    refusal = errors.Conflict if target.versions is None else errors.VersionMismatch
    return refusal("Another change to the game came first, so this one was not made: read the game again.")
