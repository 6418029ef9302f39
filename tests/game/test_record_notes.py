"""What a file has beside its moves: variations, comments, a date, an event, and stones that were set up."""

from datetime import date

import pytest

from tictactoe.errors import InvalidRecord
from tictactoe.records import Format, ImportOptions, read_record, read_records, write_record
from tictactoe.records.notes import LONGEST_COMMENT, MOST_LINES, require_legal


def read(file, **options):
    return read_record(file.encode(), ImportOptions(**options))


def notes(record):
    return [(" ".join(map(record.grid.name_of, moves)), comment) for moves, comment in record.notes]


def test_variations_and_comments_become_lines():
    record = read("(;C[Hi];B[hh]C[a\\]\\\\\nb](;W[ig];B[hi]C[end])(;W[aa](;B[bb]C[x];W[cc])(;B[dd]TR[aa])))")
    assert notes(record) == [
        ("", "Hi"),
        ("h8", "a]\\\nb"),
        ("h8 i9 h7", "end"),
        ("h8 a15 b14", "x"),
        ("h8 a15 b14 c13", None),
        ("h8 a15 d12", None),
    ]
    assert record.dropped == ("TR",)


@pytest.mark.parametrize("bad", [";W[hh]", ";B[aa]", ";W[aa];B[aa]", ";W[zz]", ";W[]", ";AB[aa]", ";W[aa](;B[aa])x"])
def test_an_illegal_variation_is_dropped_and_refuses_nothing(bad):
    record = read(f"(;B[hh]C[kept](;W[ig])({bad}))")
    assert (len(record.cells), notes(record), "variation" in record.dropped) == (2, [("h8", "kept")], True)


def test_a_line_after_the_end_stays_out_of_the_game():
    record = read("(;RE[B+R];B[hh](;)(;W[ig]))")
    assert (record.cells, notes(record)) == ((112,), [("h8 i9", None)])
    assert read(write_record(record, Format.SGF)) == record


def test_notes_past_the_limits_are_cut_and_named():
    points = [f"{chr(97 + cell % 15)}{chr(97 + cell // 15)}" for cell in range(112)]
    replies = lambda first: "".join(f"(;B[{point}])" for point in points if point != first)  # noqa: E731
    file = f"(;C[{'x' * 99_999}];B[hh](;W[ii]){''.join(f'(;W[{point}]{replies(point)})' for point in points)})"
    record = read(file)
    assert (len(record.notes), len(record.notes[0].comment)) == (MOST_LINES, LONGEST_COMMENT)
    assert record.dropped == ("end of a comment", "variation")
    require_legal(record.grid, 2, record.notes)


@pytest.mark.parametrize(
    ("written", "day", "dropped"),
    [
        *((text, date(2019, 5, 4), ()) for text in ("2019-05-04", "2019.5.4 14:55:45", "2019年5月4日", "20190504")),
        ("2019-05-04,05", date(2019, 5, 4), ("DT",)),
        *((text, None, ("DT",)) for text in ("2019", "2019-05", "04/05/2019", "2019-02-30", "0000-01-01")),
        ("????.??.??", None, ()),
    ],
)
def test_a_date_is_read_only_if_it_is_one_day_for_certain(written, day, dropped):
    record = read(f"(;DT[{written}]EV[City\nOpen])")
    assert (record.played_on, record.event, record.dropped) == (day, "City Open", dropped)


@pytest.mark.parametrize(
    ("file", "event", "lines", "dropped"),
    [
        (f"(;KM[0]PB[{'n' * 41}];B[hh]BL[3];W[hh])", None, [], ("BL", "KM", "end of a name", "illegal last move")),
        ('[Event "Cup"]\n[Black "a"]\n[Round "2"]\n1. h8', "Cup", [], ("Round",)),
        ("Final\n# before\nh8 i9 # usual\nh7", None, [("", "before"), ("h8 i9", "usual")], ("title",)),
        ("Piskvorky 15x15\n8,8,31\none.zip\ntwo.zip\n-1", None, [], ("programs' names", "times")),
        (
            '<database><tournament id="1" name="WC"/><game tournament="1" round="3"><move>h8</move><info>Hm</info>'
            "</game></database>",
            "WC",
            [("", "Hm")],
            ("round",),
        ),
    ],
)
def test_each_format_keeps_what_it_can_and_names_the_rest(file, event, lines, dropped):
    record = read(file)
    assert (record.event, notes(record), record.dropped) == (event, lines, dropped)


@pytest.mark.parametrize(
    ("stones", "turn"), [("AW[aa]", "X"), ("AB[bb]AW[aa]PL[W]", "O"), ("AB[bb]AW[aa];W[cc](;B[ac])(;B[ca])", "O")]
)
def test_white_may_have_begun_a_position(stones, turn):
    record = read(f"(;SZ[3]PB[Ada]RE[B+R]{stones})")
    assert (record.players, record.ending.winner, record.dropped) == ((("O", None), ("X", "Ada")), 1, ())
    assert (record.cells[0], record.marks[record.position.turn]) == (0, turn)
    assert "AW[aa]" in write_record(record, Format.SGF)


@pytest.mark.parametrize("file", ["(;RU[Gravity]AB[aa])", "(;AB[aa]AW[aa])", "(;SZ[3]AB[aa:ca]AW[ab:cb])"])
def test_stones_that_no_game_leads_to_are_refused(file):
    with pytest.raises(InvalidRecord, match="No order of moves"):
        read(file)


def test_of_many_games_each_is_read_or_says_why_not():
    first, bad, last = read_records(b"(;B[hh])\n(;B[hh] 7)\n(;B[hh];W", ImportOptions())
    assert (first.cells, str(bad)[:7], str(last)[:7]) == ((112,), "Line 2:", "Line 3:")
