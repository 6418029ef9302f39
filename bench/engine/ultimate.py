"""Ultimate's expert against programs that speak CodinGame's protocol, under the majority rule.

Each opening is played from both seats. Its moves are drawn among those that a short search finds nearly as good as the
best, and a program is offered only that move. One that plays another all the same goes its own way from there.

Each pair of games is appended to `--record`, all of which the table pools, so a run can be stopped and resumed.
"""

import argparse
import json
import math
import time
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from bench.engine.games import Played, Tally
from bench.engine.peers import CodinGameBot
from bench.engine.players import shared_searcher
from bench.engine.ultimate_levels import UltimateBot
from bench.tables import Targets, publish
from tictactoe.engine.limits import Limit
from tictactoe.rules import variants
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import MAX_LEVEL

MAJORITY = variants.named("ultimate_majority").grid(9, 9, None)
PEERS = {"crossfish": (95, 0.7), "UTTT_player": (90, 0.5)}
"""The milliseconds that each takes for a move, which the expert gets too, and the score to reach."""
_OPENING_PLIES, _NEARLY, _OPENING_NODES = 4, 0.15, 3_000


def _opening_move(position: Position, number: int) -> int:
    found = shared_searcher().search_for(MAJORITY).examine(position, number, Limit(nodes=_OPENING_NODES)).cells
    good = sorted(each.cell for each in found if (each.guess or 0) >= (found[0].guess or 0) - _NEARLY)
    return Random(f"{number} {position.ply}").choice(good)


def _play(command: str, think_ms: int, number: int, our_seat: int) -> dict[str, Any]:
    """A game, with the processor time that each side used after the opening."""
    position, cells, ours = Position.empty(MAJORITY), list[int](), UltimateBot(MAX_LEVEL, think_ms)
    ours.new_game(MAJORITY, number)
    with closing(CodinGameBot(command)) as theirs:
        while position.ply < _OPENING_PLIES:
            cell = _opening_move(position, number)
            cells.append(cell if position.turn == our_seat else theirs.choose_among([cell], cells))
            position = position.play(cells[-1])
        our_start, their_start = time.thread_time(), theirs.processor_seconds
        while not position.is_over:
            cells.append((ours if position.turn == our_seat else theirs).move(position, cells))
            position = position.play(cells[-1])
        seconds = time.thread_time() - our_start, theirs.processor_seconds - their_start
    played = Played(our_seat, 0.5 if position.winner is None else float(position.winner == our_seat), cells)
    return {"played": played, "seconds": seconds, "moves": (ours.moves_made, theirs.moves_made)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", type=Path, help="JSON lines; by default the games are not kept")
    for peer in PEERS:
        parser.add_argument(f"--{peer.lower().replace('_', '-')}", dest=peer, metavar="COMMAND")
    parser.add_argument("--games", type=int, default=400, help="against each, counting those in the record")
    parser.add_argument("--seconds", type=float, default=math.inf, help="starts no pair of games after so long")
    parser.add_argument("--first-opening", type=int, default=0, help="try changes on others than the reported ones")
    options, targets, rows = parser.parse_args(), Targets(), []
    lines = options.record.read_text().splitlines() if options.record and options.record.exists() else []
    played = {peer: [line["games"] for line in map(json.loads, lines) if line["peer"] == peer] for peer in PEERS}
    named, deadline = [peer for peer in PEERS if vars(options)[peer]], time.monotonic() + options.seconds
    while named and time.monotonic() < deadline:
        peer = min(named, key=lambda peer: len(played[peer]))
        if 2 * (done := len(played[peer])) >= options.games:
            break
        games = [_play(vars(options)[peer], PEERS[peer][0], options.first_opening + done, seat) for seat in range(2)]
        played[peer].append(games)
        if options.record:
            with options.record.open("a") as record:
                print(json.dumps({"peer": peer, "games": games}), file=record)
    for peer, (_, least) in PEERS.items():
        if pairs := played[peer]:
            tally = Tally([Played(*game["played"]) for game in pair] for pair in pairs)
            games = [game for pair in pairs for game in pair]
            used = (sum(g["seconds"][side] for g in games) / sum(g["moves"][side] for g in games) for side in range(2))
            rows.append((peer, len(games), tally.interval, *(f"{1000 * seconds:.0f} ms" for seconds in used)))
            targets.at_least(f"the score against {peer}", tally.score, least)
    publish("engine-ultimate", ("opponent", "games", "score", "processor time for a move", "the opponent's"), rows)
    targets.exit_if_missed()


if __name__ == "__main__":
    main()
