"""Pairing a large Swiss, reading a large leaderboard, and how well ratings find true strengths."""

import argparse
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from scipy.stats import spearmanr

from bench.server.harness import KINDS, Wire, fresh_database, service, small_moves
from bench.server.stock import insert_rows
from bench.tables import Targets, publish
from harness.databases import connect
from service.competition.glicko import Rating, after_period

ENTRANTS = 256
ROUNDS = 10
MOST_PAIRING_MS = 2000
SLOWEST_MOVE_MS = 400
FEW, MANY = 1000, 100_000
MOST_LEADERBOARD_RATIO = 2
LEAST_CORRELATION = 0.9


def pairing(kind: str) -> tuple[float, float]:
    """The slowest start of a round, and the slowest move beside one."""
    chance, starts, moves = random.Random(0), [], []
    with fresh_database(kind) as url, service(url) as server, ThreadPoolExecutor(1) as thread:
        wire, other = Wire(server.port), Wire(server.port)
        terms = {"name": "Open", "system": "swiss", "rounds": ROUNDS, "games_per_pairing": 1, "auto_advance": False}
        made = wire.call("POST", "/v1/tournaments", body=terms).json()
        path, token = f"/v1/tournaments/{made['id']}", made["token"]
        for number in range(ENTRANTS):
            wire.call("POST", f"{path}/entrants", body={"invite": made["invite"], "name": str(number)})
        for _ in range(ROUNDS):
            starting = thread.submit(wire.call, "POST", f"{path}/rounds", token)
            while not starting.done():
                moves += small_moves(other, 1)
            starts.append(starting.result().ms)
            for each in starting.result().json()["pairings"][-ENTRANTS // 2 :]:
                ruling = chance.choice([{"forfeit": "X"}, {"forfeit": "O"}, {"draw": True}])
                wire.call("POST", f"/v1/games/{each['games'][0]['id']}/ruling", token, ruling)
    return max(starts), max(moves)


def leaderboard_ratio(kind: str) -> float:
    with ExitStack() as stack:
        wires = [_with_players(stack, kind, count) for count in (FEW, MANY)]
        replies = [[wire.call("GET", "/v1/leaderboard") for wire in wires] for _ in range(200)]
    assert all(len(reply.json()["players"]) == 50 for reply in replies[0])
    few, many = (median(reply.ms for reply in own) for own in zip(*replies, strict=True))
    return float(many / few)


def _with_players(stack: ExitStack, kind: str, count: int) -> Wire:
    url, chance = stack.enter_context(fresh_database(kind)), random.Random(0)
    server = stack.enter_context(service(url))
    values = {f"{chance.getrandbits(128):032x}": chance.gauss(1500, 300) for _ in range(count)}
    with connect(url) as connection:
        connection.execute("BEGIN")
        insert_rows(connection, "sessions (id, name, created_at)", ((session, "Ada", 0) for session in values))
        ratings = ((each, "freestyle 3 3 3 ", value, 60, 0.06, value - 120, 30) for each, value in values.items())
        insert_rows(
            connection, "ratings (session_id, category, value, deviation, volatility, low_estimate, games)", ratings
        )
        connection.execute("COMMIT")
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)" if kind == "sqlite" else "ANALYZE")
    return Wire(server.port)


def rank_correlation(seed: int, players: int = 200, games: int = 30) -> float:
    chance = random.Random(seed)
    strengths, ratings = [chance.gauss(1500, 300) for _ in range(players)], [Rating()] * players
    for _ in range(games):
        order = chance.sample(range(players), players)
        for a, b in zip(order[::2], order[1::2], strict=True):
            score = float(chance.random() < 1 / (1 + 10 ** ((strengths[b] - strengths[a]) / 400)))
            ratings[a], ratings[b] = (
                after_period(ratings[a], [(ratings[b], score)]),
                after_period(ratings[b], [(ratings[a], 1 - score)]),
            )
    return float(spearmanr(strengths, [rating.value for rating in ratings]).statistic)


def main(databases: list[str]) -> None:
    targets, rows = Targets(), []
    for kind in databases:
        (start_ms, move_ms), ratio = pairing(kind), leaderboard_ratio(kind)
        targets.at_most(f"{kind}: the slowest start of a round, in ms", start_ms, MOST_PAIRING_MS)
        targets.at_most(f"{kind}: the slowest move beside it, in ms", move_ms, SLOWEST_MOVE_MS)
        targets.at_most(f"{kind}: the ratio of the leaderboards", ratio, MOST_LEADERBOARD_RATIO)
        rows.append([kind, f"{start_ms:,.0f} ms", f"{move_ms:.0f} ms", f"{ratio:.2f}"])
    header = ("database", "slowest start of a round", "slowest move beside it", f"leaderboard of {MANY:,} ÷ {FEW:,}")
    publish("competition", header, rows)
    correlations = [rank_correlation(seed) for seed in range(20)]
    targets.at_least("the lowest rank correlation", min(correlations), LEAST_CORRELATION)
    figures = [f"{pick(correlations):.3f}" for pick in (min, median, max)]
    publish("ratings", ("", "lowest", "median", "highest"), [["rank correlation", *figures]])
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=KINDS)
    main(**vars(parser.parse_args()))
