"""Whatever is written reads back: a game from each format, and a position from its diagram."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tictactoe.errors import InvalidRequest
from tictactoe.notation.boards import read_board
from tictactoe.notation.diagram import diagram
from tictactoe.records import (
    Format,
    GameRecord,
    ImportOptions,
    Player,
    read_record,
    read_records,
    sgf_writer,
    write_record,
)
from tictactoe.records.notes import Line, fewest_lines
from tictactoe.records.occasion import occasion_of
from tictactoe.rules import swap2
from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE
from tictactoe.rules.marks import LONGEST_MARK, LONGEST_NAME, MAX_PLAYERS, checked_marks, checked_name, mark_key
from tictactoe.rules.position import Position
from tictactoe.rules.standing import ABORTED, VOID, EndDetail, Ending, EndReason, forfeit_of, no_show_of, ruled_against
from tictactoe.rules.swap2 import Choice, Opening
from tictactoe.rules.variants import VARIANTS


def _is_mark(text):
    with suppress(InvalidRequest):
        return checked_marks([text, None], "marks")


def _is_name(text):
    with suppress(InvalidRequest):
        return checked_name(text, "name")


AWKWARD = [*"XOabc0123.-_/|+=,#%]\\", "10", "-1", "x o", ". .", " x", "a = b", "🐱", "❤️", "⚪", "猫", "ß", "```"]
AWKWARD += ["(;B[aa])", "3,4,0", "Piskvorky 5x5", "(;CA[utf-16]", "1,Renju", "<game>", '[Black "a"]', "# rows=4"]
MARKS = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=LONGEST_MARK).filter(_is_mark)
NAMES = st.none() | st.sampled_from(AWKWARD) | st.text(max_size=LONGEST_NAME).filter(_is_name)


COMMENTS = (
    st.none() | st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cc", "Cs"]) | st.just("\n"))
)


def _played_on(grid, count, cells, more, chance):
    position = Position.after(grid, count, cells)
    while more and not position.is_over:
        cells, more = (*cells, chance.choice(position.legal_cells())), more - 1
        position = position.play(cells[-1])
    return cells


@st.composite
def games(draw, variant):
    rules, sides = VARIANTS[variant], st.integers(MIN_SIDE, 4) | st.integers(5, MAX_SIDE) | st.just(15)
    grid, count = rules.grid(), 2
    with suppress(InvalidRequest):
        grid = rules.grid(draw(sides), draw(sides), draw(st.just(5) | st.integers(MIN_SIDE, MAX_SIDE)))
    with suppress(InvalidRequest):
        rules.require_players(wanted := draw(st.just(2) | st.integers(2, MAX_PLAYERS)), "players")
        count = wanted
    chance = draw(st.randoms(use_true_random=True))
    cells = _played_on(grid, count, (), draw(st.integers(0, 40)), chance)
    own_marks = st.lists(MARKS, min_size=count, max_size=count, unique_by=mark_key)
    marks = checked_marks(draw(st.sampled_from([[None] * count, ["O", *[None] * (count - 1)]]) | own_marks), "marks")
    loser = draw(st.integers(0, count - 1))
    resigned = forfeit_of(loser, count)
    losses = [resigned, resigned._replace(reason=EndReason.TIMEOUT), ruled_against(loser, count)]
    absences = [no_show_of([loser], count), no_show_of([0, 1], count)]
    draws = [Ending(EndReason.DRAW, detail=detail) for detail in (EndDetail.RULING, EndDetail.AGREEMENT)]
    has_state = Position.empty(grid).state is not None
    stones = 0 if has_state else draw(st.just(0) | st.integers(0, len(cells)))
    forks = st.tuples(st.integers(0, 40), st.integers(0, 5), COMMENTS)
    lines = [Line(_played_on(grid, count, cells[:at], more, chance), text) for at, more, text in draw(st.lists(forks))]
    game = GameRecord(
        grid,
        cells,
        draw(st.none() | st.sampled_from([*losses, *absences, *draws, VOID, ABORTED])),
        tuple(Player(mark, draw(NAMES)) for mark in marks),
        played_on=draw(st.none() | st.dates()),
        event=occasion_of(("DT", ""), ("EV", draw(NAMES) or "")).event,
        setup_moves=stones,
        notes=tuple(fewest_lines(cells, lines)),
    )
    choices = draw(st.sampled_from([None, (), (Choice.SWAP,), (Choice.ADD_TWO, Choice.STAY)]))
    if choices is not None and count == 2 and swap2.suits(grid) and swap2.can_happen(choices, len(cells)):
        return game._replace(opening=Opening.SWAP2, choices=choices)
    return game


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=40)
@given(data=st.data())
def test_every_format_reopens_as_the_same_game_and_sgf_with_its_notes(variant, data):
    game = data.draw(games(variant))
    for wanted in (Format.PSQ, Format.TEXT) if len(game.players) == 2 else [Format.TEXT]:
        file = write_record(game, wanted, with_header=True).encode()
        assert read_record(file, ImportOptions()) == game._replace(notes=())
    assert list(read_records(sgf_writer.write(game).encode() * 2, ImportOptions())) == [game, game]


@pytest.mark.parametrize("variant", [name for name, rules in VARIANTS.items() if rules.first_state is None])
@settings(max_examples=20)
@given(data=st.data())
def test_a_diagram_reads_back_with_any_marks(variant, data):
    game = data.draw(games(variant))
    text = diagram(game.position, game.marks)
    assert read_board(text, game.marks, win_length=game.grid.win_length, variant=variant) == game.position


@pytest.mark.parametrize("variant", ["freestyle", "gravity", "renju"])
@settings(max_examples=20)
@given(st.integers(1, 42), st.randoms(use_true_random=True))
def test_stones_in_any_order_open_as_their_position(variant, count, chance):
    grid = VARIANTS[variant].grid()
    position = Position.after(grid, 2, _played_on(grid, 2, (), count, chance))
    stones = "".join(
        f"A{' BW'[owner]}[{chr(97 + cell % grid.columns)}{chr(97 + cell // grid.columns)}]"
        for cell, owner in enumerate(position.cells)
        if owner
    )
    record = read_record(f"(;SZ[{grid.columns}:{grid.rows}]RU[{variant}]{stones})".encode(), ImportOptions())
    assert (record.position, record.setup_moves) == (position, position.ply)
