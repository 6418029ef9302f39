"""The parts of the service that routes call."""

from dataclasses import dataclass

from service.api.http.fair_limit import FairLimit
from service.api.metrics import Metrics
from service.engine import Engine
from service.play.advice import Advice
from service.play.background_tasks import BackgroundTasks
from service.play.blocks import Blocks
from service.play.clubs import Clubs
from service.play.erasure import Erasure
from service.play.games import Games
from service.play.imports import Imports
from service.play.lists import Lists
from service.play.matches import Matches
from service.play.puzzles import Puzzles
from service.play.sessions import Sessions
from service.play.sign_in import SignIn
from service.play.study import Study
from service.play.tournaments import Tournaments
from service.play.watching import Watching
from service.play.worker_pool import WorkerPool
from service.storage.store import Store


@dataclass(frozen=True)
class Services:
    games: Games
    matches: Matches
    lists: Lists
    imports: Imports
    study: Study
    watching: Watching
    sessions: Sessions
    sign_in: SignIn
    blocks: Blocks
    clubs: Clubs
    erasure: Erasure
    tournaments: Tournaments
    advice: Advice
    puzzles: Puzzles
    store: Store
    engine: Engine
    metrics: Metrics
    background_tasks: BackgroundTasks
    streams: FairLimit
    costly_requests: FairLimit
    worker_pool: WorkerPool
