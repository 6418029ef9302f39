"""Games from files: one, or a whole collection."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from service.game.game import Game
from service.game.records import fingerprint_of, game_of
from service.game.stamp import stamped
from service.play import callers, clock, idempotency, ids
from service.play.attempts import Answer, Asker, Attempts, Effect, Plan, at_most_once
from service.play.callers import Caller
from service.play.worker_pool import WorkerPool
from service.storage import games, imports, notes
from service.storage.notes import Notes
from service.storage.request_keys import StoredRequest
from service.storage.store import Store
from service.storage.write import NOTHING, Write
from tictactoe.engine.bots.randomness import new_seed
from tictactoe.errors import InvalidRecord
from tictactoe.records import GameRecord

_STEP_SECONDS = 0.01
_MOST_IN_A_STEP = 100

Records = Iterator[GameRecord | InvalidRecord]


class Skipped(NamedTuple):
    number: int
    detail: str
    duplicate_of: str | None = None


@dataclass
class Report:
    new_token: str | None
    replayed: bool = False
    imported: dict[str, None] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    dropped: set[str] = field(default_factory=set)


class _Prepared(NamedTuple):
    fingerprint: str
    game_id: str
    write: Write
    dropped: tuple[str, ...]


class Imports:
    def __init__(self, store: Store, attempts: Attempts, worker_pool: WorkerPool) -> None:
        self._store = store
        self._attempts = attempts
        self._worker_pool = worker_pool

    async def one(self, asker: Asker, record: GameRecord, tag: str | None) -> Answer:
        async def plan(caller: Caller, _: Game | None) -> Plan:
            game = game_of(record, ids.new_id(), caller.session, new_seed(), tag)
            also = await self._worker_pool.run(partial(_beside, game, record, fingerprint_of(record)))
            return Plan(None, game, Effect.CREATED, also)

        return await self._attempts.carry_out(asker, None, plan, admit=True)

    async def all(self, asker: Asker, records: Records, tag: str | None) -> Report:
        """A few games at a time, so that no move waits long for the database.

        If it is cut short, the same request adds the rest. Under the same key, it then reports the games of both tries.
        """
        batch = ids.hash_of(repr(asker.key)) if asker.key else ids.new_id()

        async def run(caller: Caller, earlier: StoredRequest | None) -> Report:
            report = Report(caller.new_token, replayed=earlier is not None)
            take = partial(_take, records, caller.session, tag, batch)
            while step := await self._worker_pool.run(take, _STEP_SECONDS):
                await self._store_step(asker, caller, step, batch, report)
            return report

        async def attempt(caller: Caller, _: Game | None) -> Report | None:
            if caller.entry and not await self._store.write(caller.entry):
                return None
            report = await run(caller, None)
            if used_key := idempotency.use(caller, asker.key, batch, Effect.CREATED.value):
                await self._store.write(used_key)  # refused only if a twin of this request has done the same
            return report

        look = partial(self._attempts.look, asker.credential, None)
        return await at_most_once(asker, look, attempt, run, admit=True)

    async def _store_step(
        self, asker: Asker, caller: Caller, step: list[_Prepared | InvalidRecord], batch: str, report: Report
    ) -> None:
        prepared = {each.fingerprint: each for each in reversed(step) if isinstance(each, _Prepared)}
        while True:
            known = await imports.find(self._store, caller.session, prepared)
            new = [each for each in step if isinstance(each, _Prepared) and prepared[each.fingerprint] is each]
            new = [] if report.replayed else [each for each in new if each.fingerprint not in known]
            if not new or await self._store.write(sum((each.write for each in new), NOTHING)):
                break
            if not caller.new_token:
                await callers.known_caller(self._store, asker.credential)  # it may have been erased
        known |= {each.fingerprint: imports.Imported(each.game_id, batch) for each in new}
        for each in step:
            number = len(report.imported) + len(report.skipped) + 1
            if isinstance(each, InvalidRecord):
                report.skipped.append(Skipped(number, str(each)))
            elif (found := known.get(each.fingerprint)) is None:
                report.skipped.append(Skipped(number, "This game has been deleted since."))
            elif found.batch != batch or found.game_id in report.imported:
                report.skipped.append(Skipped(number, "You have imported this game before.", found.game_id))
            else:
                report.imported[found.game_id] = None
                report.dropped.update(each.dropped)


def _take(records: Records, session: str, tag: str | None, batch: str) -> list[_Prepared | InvalidRecord]:
    step: list[_Prepared | InvalidRecord] = []
    until = time.monotonic() + _STEP_SECONDS
    for record in records:
        if isinstance(record, InvalidRecord):
            step.append(record)
        else:
            now, fingerprint = clock.now(), fingerprint_of(record)
            game = stamped(game_of(record, ids.new_id(), session, new_seed(), tag), None, now, now, len(record.cells))
            write = games.add(game) + _beside(game, record, fingerprint, batch)
            step.append(_Prepared(fingerprint, game.id, write, record.dropped))
        if len(step) == _MOST_IN_A_STEP or time.monotonic() > until:
            break
    return step


def _beside(game: Game, record: GameRecord, fingerprint: str, batch: str | None = None) -> Write:
    noted = notes.save(game.creator, game.id, Notes.of(1, record.notes), clock.now()) if record.notes else NOTHING
    return imports.add(game, fingerprint, batch) + noted
