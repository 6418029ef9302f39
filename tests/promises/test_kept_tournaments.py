"""Tournaments of format 0003, which knew nothing of FIDE's tie-breaks, of pauses, or of striking a leaver."""

import json

import pytest

from harness.client import answer
from harness.databases import query
from tests.promises.test_kept_databases import DUMPS, restored

DUMPS_OF_0003 = [dump for dump in DUMPS if dump.stem.startswith("0003")]
RESULTS = {">": ("won", "lost"), "=": ("drawn", "drawn")}


@pytest.fixture(
    params=[pytest.param(dump, marks=pytest.mark.slow if "postgres" in dump.stem else ()) for dump in DUMPS_OF_0003],
    ids=lambda dump: dump.stem,
)
def upgraded(request, serve, client_of):
    def upgrade(names, written, leavers="", **overview):
        """Puts this in place of the kept tournament. Commas part its rounds, A>B is a win for A, and A alone a bye."""
        url = restored(request.param, request)
        ((tournament_id, kept),) = query(url, "SELECT id, overview FROM tournaments")
        query(url, "DELETE FROM results")
        pairings = []
        for number, round_written in enumerate(written.split(","), 1):
            for each in round_written.split():
                pairings.append([number, each[0], each[2:] or None, [each] if each[2:] else []])
                for session, result in zip(each[::2], RESULTS.get(each[1:2], ()), strict=False):
                    query(url, f"INSERT INTO results VALUES (1, '{each}', '{session}', '{result}')")
        overview = json.loads(kept) | {"games_per_pairing": 1, "auto_advance": False, "round": number} | overview
        entrants = [[name, name, name in leavers] for name in names]
        for column, value in {"overview": overview, "entrants": entrants, "pairings": pairings}.items():
            query(url, f"UPDATE tournaments SET {column} = '{json.dumps(value)}'")
        rows = answer(client_of(serve(url)).get(f"/v1/tournaments/{tournament_id}"))["standings"]
        return [(row["name"], row["rank"], row["points"], row["buchholz"], row["sonneborn_berger"]) for row in rows]

    return upgrade


@pytest.mark.parametrize("stage", ["finished", "running"], ids=["seen to be over", "just over"])
def test_a_finished_swiss_keeps_its_table(upgraded, stage):
    assert upgraded("ABCDE", "A>B C>D E, A>C B>E D, A>D C>E B", stage=stage) == [
        ("A", 1, 3, 5, 5),
        ("C", 2, 2, 5, 2),
        ("B", 3, 2, 4, 1),
        ("D", 4, 1, 5, 0),
        ("E", 5, 1, 4, 0),
    ]


def test_a_running_swiss_goes_on_under_fide_s_tie_breaks(upgraded):
    table = upgraded("ABCDE", "A>B C>D E, A>C B>E D, A>D C>E B", rounds=4, swiss_rounds=4)
    assert table[1:3] == [("B", 2, 2, 5.5, 2.5), ("C", 3, 2, 5, 2)]


def test_a_finished_round_robin_keeps_its_leaver(upgraded):
    table = upgraded("ABCW", "A>W B=C, A=C B, A=B C", "W", system="round_robin", swiss_rounds=None)
    assert [row[:3] for row in table] == [("A", 1, 2), ("B", 2, 1), ("C", 2, 1), ("W", 4, 0)]


def test_in_a_running_round_robin_an_early_leaver_is_struck_and_a_late_one_forfeits(upgraded):
    written = "A>F E=B C=D, B=F C>A D>E, C>F D=B A"
    table = upgraded("ABCDEF", written, "E", system="round_robin", swiss_rounds=None, rounds=5)
    assert {row[0]: row[2] for row in table} == {"A": 1, "B": 1, "C": 2.5, "D": 1, "E": 0, "F": 0.5}
    written = "A>F E=B C=D, B=F C>A D>E, C>F D=B A>E, D>F B>A C"
    table = upgraded("ABCDEF", written, "E", system="round_robin", swiss_rounds=None, rounds=5)
    assert {row[0]: row[2] for row in table} == {"A": 2, "B": 2.5, "C": 3.5, "D": 3, "E": 0.5, "F": 0.5}
