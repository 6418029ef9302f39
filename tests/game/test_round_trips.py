"""Whatever is written reads back: a game from each format, and a position from its diagram."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from service.game.game import Game
from service.game.records import record_of
from service.game.setup import Kind, Player, Setup
from tictactoe.errors import InvalidRequest
from tictactoe.notation.boards import read_board
from tictactoe.notation.diagram import diagram
from tictactoe.records import Format, ImportOptions, read_record, write_record
from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE, Grid
from tictactoe.rules.history import History, Move
from tictactoe.rules.marks import LONGEST_MARK, LONGEST_NAME, MAX_PLAYERS, checked_marks, checked_name, mark_key
from tictactoe.rules.position import Position
from tictactoe.rules.standing import ABORTED, VOID, EndDetail, Ending, EndReason, forfeit_of, no_show_of, ruled_against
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


@st.composite
def games(draw):
    variant = draw(st.sampled_from(list(VARIANTS)))
    sides = st.integers(5, MAX_SIDE) if variant == "renju" else st.integers(MIN_SIDE, 4) | st.integers(5, MAX_SIDE)
    rows, columns = draw(sides), draw(sides)
    win_length = 5 if variant == "renju" else draw(st.integers(MIN_SIDE, max(rows, columns)))
    count = 2 if variant == "renju" else draw(st.just(2) | st.integers(2, MAX_PLAYERS))
    grid = Grid(rows, columns, win_length, variant)
    position, chance, moves = Position.empty(grid, count), draw(st.randoms(use_true_random=True)), []
    for _ in range(draw(st.integers(0, 40))):
        if not position.is_over:
            moves.append(Move(chance.choice(position.legal_cells())))
            position = position.play(moves[-1].cell)
    own_marks = st.lists(MARKS, min_size=count, max_size=count, unique_by=mark_key)
    marks = checked_marks(draw(st.just([None] * count) | own_marks), "marks")
    players = tuple(Player(mark, Kind.HUMAN, draw(NAMES), session="s") for mark in marks)
    loser = draw(st.integers(0, count - 1))
    resigned = forfeit_of(loser, count)
    losses = [resigned, resigned._replace(reason=EndReason.TIMEOUT), ruled_against(loser, count)]
    absences = [no_show_of([loser], count), no_show_of([0, 1], count)]
    draws = [Ending(EndReason.DRAW, detail=detail) for detail in (EndDetail.RULING, EndDetail.AGREEMENT)]
    ending = draw(st.none() | st.sampled_from([*losses, *absences, *draws, VOID, ABORTED]))
    return replace(Game("id", "s", Setup(grid, 0), players, History().extended(moves)), ending=ending)


@settings(max_examples=80)
@given(games())
def test_every_format_that_is_offered_reopens_as_the_same_game(game):
    for wanted in Format if len(game.players) == 2 else [Format.TEXT]:
        record = read_record(write_record(record_of(game), wanted, with_header=True).encode(), ImportOptions())
        assert record[:3] == (game.setup.grid, tuple(move.cell for move in game.history.played), game.ending)
        assert [(p.mark, p.name) for p in record.players] == [(p.mark, p.name) for p in game.players]


@settings(max_examples=80)
@given(games())
def test_a_diagram_reads_back_with_any_marks(game):
    grid, position = game.setup.grid, game.position_after(game.history.cursor)
    text = diagram(position, game.marks)
    assert read_board(text, game.marks, win_length=grid.win_length, variant=grid.variant) == position
