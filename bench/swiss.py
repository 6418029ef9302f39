"""Holds the pairings of random Swiss events to their rules, and the tie-breaks to the answers of FIDE's checker."""

import argparse
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from bench.tables import Targets
from harness.tournaments import new_tournament, random_swiss
from service.competition.standings import standings
from service.competition.tournament import Outcome, Pairing, Part, Round, System
from service.game.results import POINTS

_RESULTS = {points: result for result, points in POINTS.items()}


def wrong_rows(players: list[Any], games_per_pairing: int) -> int:
    """With two games, both end alike, so points and Buchholz double, and Sonneborn-Berger grows fourfold."""
    tournament = new_tournament(System.SWISS, len(players), len(players[0]["rounds"]), games_per_pairing)
    sessions, schedule = [entrant.session for entrant in tournament.entrants], []
    for sittings in zip(*(player["rounds"] for player in players), strict=True):
        pairings: list[Pairing] = []
        outcomes: dict[str, dict[str, Outcome]] = {}
        for own, (opponent, score, kind) in zip(sessions, sittings, strict=True):
            if kind == "bye":
                pairings.append(Pairing(own, None))
            elif opponent:
                other = sessions[opponent - 1]
                games = tuple(f"{min(own, other)} {number}" for number in range(games_per_pairing))
                pairings += [Pairing(own, other, games)] * (own < other)
                outcome = Outcome(_RESULTS[score], Part.PLAYED if kind == "played" else Part.UNPLAYED)
                for game in games:
                    outcomes.setdefault(game, {})[own] = outcome
        schedule.append(Round(tuple(pairings), outcomes))
    rows = sorted(standings(replace(tournament, schedule=tuple(schedule))), key=lambda row: row.entrant.session)
    each = games_per_pairing
    return sum(
        (row.points, row.buchholz, row.sonneborn_berger)
        != (each * right["points"], each * right["buchholz"], each**2 * right["sonneborn_berger"])
        for row, right in zip(rows, players, strict=True)
    )


def main(events: int, tie_breaks: Path | None) -> None:
    targets, found = Targets(), sum(map(random_swiss, range(events)), Counter[str]())
    print(f"{events:,} events had {found.pop('rounds', 0):,} rounds, and these faults: {dict(found) or 'none'}.")
    targets.at_most("the number of faults", found.total(), 0)
    if tie_breaks:
        cases = [json.loads(line)["players"] for line in tie_breaks.read_text(encoding="utf-8").splitlines()]
        wrong = sum(wrong_rows(players, each) for players in cases for each in (1, 2))
        print(f"{wrong} of {2 * sum(map(len, cases))} rows differ, in {len(cases)} events with one game and with two.")
        targets.at_most("the number of wrong rows", wrong, 0)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=3000)
    parser.add_argument(
        "--tie-breaks",
        type=Path,
        metavar="FILE",
        help="JSON lines of `players`, each with `rounds` as [opponent from 1, score, kind], and the right values",
    )
    main(**vars(parser.parse_args()))
