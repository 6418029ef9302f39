"""What a caller can ask of a game. Each use case names who may ask, and the pure function that does it."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import NamedTuple

from service.game import actions, agreement, choosing, consent, errors, seats
from service.game.game import Action, Game
from service.game.rulings import Ruling, rule
from service.game.setup import Kind, Player, Setup, WantedPlayer, checked_players, require_ratable
from service.play import callers, challenges, clock, ids
from service.play.attempts import Answer, Asker, Attempts, DeletedSince, Effect, Plan
from service.play.callers import Caller
from service.play.locks import KeyedLocks
from service.play.repository import GameRepository
from service.play.worker_pool import LONG_GAME_MOVES, WorkerPool
from service.storage import blocks
from service.storage.store import Store
from service.storage.write import NOTHING
from tictactoe.errors import excerpt, quoted
from tictactoe.rules.marks import checked_name
from tictactoe.rules.moves import WantedMove, imported

_Permit = Callable[[Game, str], None]


class Target(NamedTuple):
    """A caller's aim at one game."""

    asker: Asker
    game_id: str
    versions: Container[int] | None = None
    """The versions that the caller is willing to change; None for any."""


class Games:
    def __init__(self, store: Store, attempts: Attempts, repository: GameRepository, worker_pool: WorkerPool) -> None:
        self._worker_pool = worker_pool
        self._store = store
        self._attempts = attempts
        self._repository = repository
        self._inboxes = KeyedLocks()

    async def create(
        self,
        asker: Asker,
        setup: Setup,
        wanted: Sequence[WantedPlayer],
        moves: Sequence[WantedMove],
    ) -> Answer:
        challenged = [player.challenged for player in wanted if player.challenged is not None]

        async def plan(caller: Caller, _: Game | None) -> Plan:
            players = tuple(map(_invited, checked_players(wanted, setup)))
            if setup.rated:
                require_ratable(setup, players, bool(moves))
            if any(player.kind is Kind.BOT for player in players):
                asker.require_engine_key()
            inboxes = await challenges.inboxes_with_room(self._store, challenged, caller.session)
            names = {inbox.session: inbox.name for inbox in inboxes} | {caller.session: caller.name}
            check = partial(imported, setup.grid, [player.mark for player in players], moves)
            history = await self._worker_pool.run(check) if len(moves) > LONG_GAME_MOVES else check()
            players = seats.seated(players, caller.session, names)
            game = Game(ids.new_id(), caller.session, setup, players, history)
            return Plan(
                None, actions.begun(game), Effect.CREATED, sum((inbox.unchanged() for inbox in inboxes), NOTHING)
            )

        if challenged:
            # Of many who challenge one session at once, only one would get through in each round.
            async with self._inboxes.at(min(challenged)):
                return await self._attempts.carry_out(asker, None, plan, admit=True)
        return await self._attempts.carry_out(asker, None, plan, admit=True)

    async def read(self, target: Target) -> Answer:
        caller, game = await self._attempts.read(target.asker.credential, target.game_id)
        return Answer(found(game, target.game_id), caller.session if caller else None)

    async def move(self, target: Target, move: WantedMove, seen_version: int | None = None) -> Answer:
        def permit(game: Game, session: str) -> None:
            seats.require_seat(game, session)
            if seen_version is not None and not game.board_version <= seen_version <= game.version:
                raise errors.VersionMismatch(
                    f"The board is not as it was at version {excerpt(seen_version)}: read the game again.",
                    game.version,
                )

        return await self._change(target, permit, partial(actions.play, move=move))

    async def choose(self, target: Target, choice: str) -> Answer:
        return await self._change(target, seats.require_seat, partial(choosing.choose, wanted=choice))

    async def undo_or_redo(self, target: Target, action: Action, to: int | None = None) -> Answer:
        checked = _Preconditions(target, seats.require_runner)

        async def plan(caller: Caller, loaded: Game | None) -> Plan:
            game = checked(caller, loaded)
            asked = consent.ask(game, caller.session, action, ids.new_id(), to)
            await self._require_welcome(asked, caller.session)
            return Plan(game, asked, Effect.PROPOSED if asked.proposal else Effect.DONE)

        return await self._attempts.carry_out(target.asker, target.game_id, plan)

    async def reset(self, target: Target) -> Answer:
        return await self._change(target, seats.require_runner, lambda game, _: actions.reset(game))

    async def resign(self, target: Target, mark: str | None) -> Answer:
        permit, act = partial(seats.require_seat, mark=mark), partial(actions.resign, mark=mark)
        return await self._change(target, permit, act, insist=True)

    async def rule(self, target: Target, ruling: Ruling) -> Answer:
        return await self._change(target, seats.require_organiser, lambda game, _: rule(game, ruling), insist=True)

    async def offer_draw(self, target: Target) -> Answer:
        checked = _Preconditions(target, seats.require_seat)

        async def plan(caller: Caller, loaded: Game | None) -> Plan:
            game = checked(caller, loaded)
            offered = agreement.offer_draw(game, caller.session)
            return Plan(game, offered, Effect.DONE if offered.ending else Effect.PROPOSED)

        return await self._attempts.carry_out(target.asker, target.game_id, plan)

    async def decline_draw(self, target: Target) -> Answer:
        return await self._change(target, seats.require_seat, agreement.decline_draw, insist=True)

    async def abort(self, target: Target) -> Answer:
        return await self._change(target, seats.require_seat, partial(agreement.abort, now=clock.now()), insist=True)

    async def accept(self, target: Target, proposal_id: str) -> Answer:
        act = partial(consent.accept, proposal_id=proposal_id, fresh_id=ids.new_id())
        return await self._change(target, seats.require_seat, act, insist=True)

    async def decline(self, target: Target, proposal_id: str) -> Answer:
        return await self._change(
            target, seats.require_seat, lambda game, _: consent.decline(game, proposal_id), insist=True
        )

    async def step(self, target: Target) -> Answer:
        checked = _Preconditions(target, seats.require_runner)

        async def plan(caller: Caller, loaded: Game | None) -> Plan:
            game = checked(caller, loaded)
            actions.require_steppable(game)
            return Plan(game, await self._repository.with_bot_moves(game, at_most=1))

        return await self._attempts.carry_out(target.asker, target.game_id, plan)

    async def rematch(self, target: Target) -> Answer:
        """The rematch if there is one now, else this game with its proposal."""
        checked = _Preconditions(target, seats.require_runner, insist=True)

        async def plan(caller: Caller, loaded: Game | None) -> Plan:
            game = checked(caller, loaded)
            if game.has_bot:
                target.asker.require_engine_key()
            actions.require_played_out(game)
            if game.rematch_id and (existing := await self._repository.load(game.rematch_id)):
                return Plan(existing, existing)
            asked = consent.ask(game, caller.session, Action.REMATCH, ids.new_id())
            await self._require_welcome(asked, caller.session)
            return Plan(game, asked, Effect.PROPOSED if asked.proposal else Effect.CREATED)

        return await self._attempts.carry_out(target.asker, target.game_id, plan)

    async def join(self, target: Target, invite: str | None, name: str | None) -> Answer:
        name = checked_name(name, "name")

        async def plan(caller: Caller, loaded: Game | None) -> Plan:
            game = found(loaded, target.game_id)
            seat = seats.offered_seat(game, caller.session, invite)
            _require_version(game, target)
            return Plan(game, seats.join(game, seat, caller.session, name, caller.name))

        return await self._attempts.carry_out(target.asker, target.game_id, plan, admit=True)

    async def leave(self, target: Target) -> bool:
        """True if this very request was carried out before."""
        act = partial(seats.leave, fresh_invite=ids.new_invite())
        try:
            return (await self._change(target, seats.require_part, act, insist=True)).replayed
        except DeletedSince:
            return True

    async def delete(self, target: Target) -> None:
        checked = _Preconditions(target, seats.require_creator, insist=True)
        while True:
            caller, loaded = await self._attempts.look(target.asker.credential, target.game_id)
            game = checked(callers.required(caller), loaded)
            seats.require_deletable(game)
            if await self._repository.remove(game):
                return

    async def _require_welcome(self, game: Game, session: str) -> None:
        """A blocked session cannot use a game to ask for the blocker's attention."""
        for seat in game.proposal.waiting_for if game.proposal else ():
            inbox = await blocks.inbox(self._store, game.players[seat].session or "", session)
            if inbox and inbox.blocks_sender:
                raise errors.Blocked(f"{game.players[seat].label} takes no more requests from you.")

    async def _change(
        self, target: Target, permit: _Permit, act: Callable[[Game, str], Game], *, insist: bool = False
    ) -> Answer:
        checked = _Preconditions(target, permit, insist=insist)

        async def plan(caller: Caller, loaded: Game | None) -> Plan:
            game = checked(caller, loaded)
            return Plan(game, act(game, caller.session))

        return await self._attempts.carry_out(target.asker, target.game_id, plan)


class _Preconditions:
    """Checks the game of each attempt at one change.

    After a lost race the change goes ahead if it still means the same: with `insist`, whatever came first; otherwise
    only if the board is as it was, so that an opponent's proposals cannot keep a move out.
    """

    def __init__(self, target: Target, permit: _Permit, *, insist: bool = False) -> None:
        self._target = target
        self._permit = permit
        self._insist = insist
        self._seen: Game | None = None

    def __call__(self, caller: Caller, loaded: Game | None) -> Game:
        game = found(loaded, self._target.game_id)
        self._permit(game, caller.session)
        _require_version(game, self._target)
        if self._seen and not self._insist and not game.has_board_of(self._seen):
            message = "Another change to the game came first, so this one was not made: read the game again."
            raise (
                errors.Conflict(message)
                if self._target.versions is None
                else errors.VersionMismatch(message, game.version)
            )
        self._seen = game
        return game


def found(game: Game | None, game_id: str) -> Game:
    if game is None:
        raise errors.GameNotFound(
            f"There is no game {quoted(game_id)}: check the id, or create one with POST /v1/games."
        )
    return game


def _invited(player: Player) -> Player:
    is_open = player.kind is Kind.GUEST and player.challenged is None
    return player._replace(invite=ids.new_invite()) if is_open else player


def _require_version(game: Game, target: Target) -> None:
    if target.versions is not None and game.version not in target.versions:
        raise errors.VersionMismatch(
            f"The game is at version {game.version}, which is not the one in If-Match: read it again.", game.version
        )
