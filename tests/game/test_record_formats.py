"""Other programs' records as players have them. Every sample is made up."""

import gzip
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tictactoe.errors import InvalidRecord, InvalidRequest
from tictactoe.records import ImportOptions, read_record
from tictactoe.records.move_list import moves_in
from tictactoe.rules.grid import Grid
from tictactoe.rules.standing import EndDetail, Ending, EndReason
from tictactoe.rules.variants import named

CONNECT_FOUR = Grid(6, 7, 4, "gravity")
DRAW = Ending(EndReason.DRAW, detail=EndDetail.RULING)
FIRST_WINS = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]"
SAV = "15\n15\n3\n7 7\n6 8\n8 7\n"
RIF = """<?xml version="1.0" encoding="UTF-8"?>
<!-- (; not SGF -->
<database>
<rules><rule id="1" name="RIF" category="1"/><rule id="5" name="Swap2" category="2"/>
<rule id="6" name="Pente" category="3"/></rules>
<games>
<game id="1" rule="1" black="4" white="2" bresult="0.5"><move>h8 i9
h7</move><info>g6 was better</info></game>
<game id="2" rule="5" black="2" white="4" bresult="0"><move>a1</move></game>
<game id="3" rule="6" black="2" white="8" bresult="7"><move>a1 b2</move></game>
</games>
<players><player id="2" name="Björn" surname="Ek"/><player id="4" name="Mei" surname="Li &amp; Co"/></players>
</database>
"""


def read(file, **options):
    return read_record(file.encode() if isinstance(file, str) else file, ImportOptions(**options))


def moves(record):
    return " ".join(map(record.grid.name_of, record.cells))


def names(record):
    return [player.name for player in record.players]


def ruled_against(seat):
    return Ending(EndReason.FORFEIT, seat, 1 - seat, EndDetail.RULING)


def playok(turns, result="0-1", size=15):
    tags = {"Site": "PlayOK", "Date": "2025.02.03", "Black": "ann", "White": "ben", "Result": result}
    return "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items()) + f'[GameType "60,{size}"]\n\n{turns}\n\n'


def listed(file, **options):
    with pytest.raises(InvalidRecord) as refusal:
        read(file, **options)
    return [tuple(game.values()) for game in refusal.value.extra["games"]]


@pytest.mark.parametrize(
    ("text", "played", "ending"),
    [
        ("4453 -2", "d1 d2 e1 c1", None),
        ("4453 11", "d1 d2 e1 c1", None),
        ("4453\t2", "d1 d2 e1 c1", None),
        ("4453,0", "d1 d2 e1 c1", None),
        ("4453 -2 # lost", "d1 d2 e1 c1", None),
        ("4 4 5 3 +2", "d1 d2 e1 c1", None),
        ("4 -1", "d1", None),
        ("111111 -1", "a1 a2 a3 a4 a5 a6", None),
        ("4453 1/2-1/2", "d1 d2 e1 c1", DRAW),
        ("\ufeff4453 ½–½", "d1 d2 e1 c1", DRAW),
        ("\ufeff4453 −2", "d1 d2 e1 c1", None),
        ("4453 1-0", "d1 d2 e1 c1", ruled_against(1)),
        ("4 4 5 3\n0-1", "d1 d2 e1 c1", ruled_against(0)),
        ("4 4", "d1 d2", None),
        ("44 11", "d1 d2 a1 a2", None),
        ("44 53\n21 17", "d1 d2 e1 c1 b1 a1 a2 g1", None),
        ("4-4-5-3", "d1 d2 e1 c1", None),
    ],
)
def test_a_score_or_a_result_is_no_move(text, played, ending):
    record = read(text, variant="gravity")
    assert (moves(record), record.ending) == (played, ending)
    assert [move.column for move in moves_in(text, CONNECT_FOUR)] == [cell % 7 for cell in record.cells]


def test_each_line_of_a_solver_s_test_set_is_a_game():
    file = "moves score\n4453 -2\n6 1\n12345 11\n"
    assert [game[-1] for game in listed(file, variant="gravity")] == [4, 1, 5]
    assert moves(read(file, variant="gravity", game=2)) == "f1"
    with pytest.raises(InvalidRecord, match="3 positions"):
        moves_in(file, CONNECT_FOUR)


@pytest.mark.parametrize(
    ("turns", "variant", "played", "players", "loser"),
    [
        ("1. c3 e4 2. f6 black 3. g5 d4 0-1", "exact", "c3 e4 f6 g5 d4", ["ben", "ann"], 1),
        ("1. c3 e4 2. f6 white 3. -- g5 4.\nd4 0-1", "exact", "c3 e4 f6 g5 d4", ["ann", "ben"], 0),
        ("1. c3 e4 2. f6 g5 3. d4 -- 4. white a1", "exact", "c3 e4 f6 g5 d4 a1", ["ben", "ann"], 1),
        ("1. c3 e4 2. f6 0-1", "exact", "c3 e4 f6", ["ann", "ben"], 0),
        ("0-1", "exact", "", ["ann", "ben"], 0),
        (
            "1. h8 -- 2. h9 -- 3. f8 white 4. -- g8 5. f7 -- 6. g7 f7 7. -- i9 0-1",
            *("renju", "h8 h9 f8 g8 f7 i9", ["ann", "ben"], 0),
        ),
        (
            "1. h8 -- 2. h9 -- 3. f8 black 4. g8 f7 5. -- g7 6. g7 -- 7. i9 0-1",
            *("renju", "h8 h9 f8 g8 g7 i9", ["ben", "ann"], 1),
        ),
        ("1. h8 -- 2. h9 -- 3. f8 white 4. -- g8 5. f7 -- 6. g7 0-1", "renju", "h8 h9 f8 g8", ["ann", "ben"], 0),
    ],
)
def test_playok_s_names_and_result_follow_the_choice_of_colours(turns, variant, played, players, loser):
    record = read(playok(turns, size=19))
    assert (record.grid, moves(record)) == (Grid(19, 19, 5, variant), played)
    assert (names(record), record.ending) == (players, ruled_against(loser))


@pytest.mark.parametrize(
    ("turns", "choices"),
    [
        ("1. c3 e4 2. f6 black 3. g5", ("swap",)),
        ("1. c3 e4 2. f6 white 3. -- g5", ("stay",)),
        ("1. c3 e4 2. f6 g5 3. d4 -- 4. white a1", ("add_two", "swap")),
        ("1. h8 -- 2. h9 -- 3. f8 white 4. -- g8", ()),
    ],
)
def test_playok_s_gomoku_is_a_game_of_swap2(turns, choices):
    assert read(playok(turns))[4:6] == ("swap2" if choices else None, choices)


def test_playok_s_turns_need_no_tags_and_tags_need_not_be_playok_s():
    record = read("1. c3 e4 2. f6 black 3. g5 1-0")
    assert (record.grid.variant, moves(record), record.ending) == ("exact", "c3 e4 f6 g5", ruled_against(0))
    record = read('[Black "ann"]\n[White "?"]\n1.h8 2.i9 3.h7')
    assert (record.grid.variant, moves(record), names(record)) == ("freestyle", "h8 i9 h7", ["ann", None])


def test_a_rif_has_its_players_rule_and_result_in_tables():
    first, second = read(RIF, game=1), read(RIF, game=2)
    assert (first.grid, moves(first), first.ending) == (Grid(15, 15, 5, "renju"), "h8 i9 h7", DRAW)
    assert names(first) == ["Mei Li & Co", "Björn Ek"]
    assert (second.grid.variant, second.ending) == ("exact", ruled_against(0))
    assert read(RIF, game=3, variant="freestyle").ending is None


def test_games_that_are_pasted_from_a_rif_are_renju():
    game = '<game rule="5" black="2" bresult="1"><move>h8 i9</move></game>\n'
    assert read(game)[:3] == (Grid(15, 15, 5, "renju"), (112, 98), ruled_against(1))
    assert listed(game * 2) == [(number, [None, None], "1-0", 2) for number in (1, 2)]


def test_a_sav_has_rows_before_columns():
    assert read("10\n12\n2\n0 11\n9 1\n")[:2] == (Grid(10, 12, 5), (11, 109))
    assert read("15\n15\n0\n").cells == ()
    assert moves(read("4\n4\n5\n3\n", variant="gravity")) == "d1 d2 e1 c1"


@pytest.mark.parametrize(
    "file",
    [SAV, playok("1. h8 i9 2. h7 white *", "*"), '<game id="1">\n<move>h8 i9\nh7</move>\n</game>\n'],
    ids=["sav", "playok", "rif"],
)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n\n  "),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"Club final, round 2\n\n{text}",
        str.upper,
        str.lower,
        str.rstrip,
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(file, saved):
    assert moves(read(saved(file))) == "h8 i9 h7"


@pytest.mark.parametrize(
    ("rule", "variant"),
    [
        *((rule, "renju") for rule in ("RIF", "Yamaguchi", "Soosyrv-8", "taraguchi-10", "Renju (Swap)")),
        *((rule, "freestyle") for rule in ("Swap2", "Gomoku swap 2", "Long Pro")),
        ("Standard Swap2", "exact"),
    ],
)
def test_an_opening_rule_tells_the_variant_only_if_it_is_renju_s(rule, variant):
    assert read(f"(;RU[{rule}])").grid.variant == variant


@pytest.mark.parametrize(
    ("file", "played", "ending"),
    [
        ("(;B[hh];W[ig]5A[gg]5B[ff];5A[aa];B[hi])", "h8 i9 h7", None),
        ("(;B[hh];W[resign])", "h8", Ending(EndReason.RESIGNATION, 1, 0)),
        ("(;RE[W+];B[hh];B[Resign])", "h8", Ending(EndReason.RESIGNATION, 0, 1)),
        ("(;PL[W]AB[hh][hi]AW[ig])", "h8 i9 h7", None),
        ("(;PL[B]AB[hh]AW[ig];B[hi])", "h8 i9 h7", None),
        ("(;RE[B+Three];B[hh])", "h8", ruled_against(1)),
        (f"(;SZ[5]RE[B+Draw]{FIRST_WINS})", "a5 a4 b5 b4 c5 c4 d5 d4 e5", None),
    ],
)
def test_sgf_as_it_is_found(file, played, ending):
    assert (moves(read(file)), read(file).ending) == (played, ending)


@pytest.mark.parametrize("rest", ["W[gg];B[ff];W[resign]", "B[gg];W[ff];B[resign]"])
def test_after_a_swap_the_letters_may_follow_the_colours_or_the_players(rest):
    record = read(f"(;PB[ann]PW[ben];B[hh];W[ig];B[hi];W[swap];{rest})")
    assert (moves(record), names(record), record.ending.winner) == ("h8 i9 h7 g9 f10", ["ben", "ann"], 0)


@pytest.mark.parametrize(("result", "ending"), [("黑胜", ruled_against(1)), ("白胜", ruled_against(0)), ("和棋", DRAW)])
def test_a_chinese_result_is_read(result, ending):
    record = read(f"(;FF[4]SZ[15]PB[张伟]PW[王芳]RE[{result}];B[hh];W[ig])")
    assert (names(record), record.ending) == (["张伟", "王芳"], ending)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("(;RU[Renju]PL[W]AB[hh][ig]AW[gi][gh])", "PL gives the turn to 'W', .* in renju Black opens"),
        ("(;AB[hh]PL[B])", "it is White's"),
        ("(;RE[B+Draw];B[hh])", "two results"),
        ("(;RE[W+B+R];B[hh])", "two results"),
        ("(;RU[Standard Caro])", "RU is 'Standard Caro'"),
        ("(;RU[Freestyle Pente])", "RU is 'Freestyle Pente'"),
        ("(;RE[W+R];B[hh];W[resign])", "White resigns"),
        ("(;B[hh];W[resign];W[aa])", "after a resignation"),
        ("Piskvorky 15x15\n-1\n1,Standard Caro", "Standard Caro"),
        ("h8 1-0\ni9", "Line 1: '1-0' is a result"),
        ("# rows=3 columns=x\na1", "columns is 'x'"),
        ("# variant=exact opening=swap2\na1 a2 a3 a4", "no game of swap2 with 4 stones"),
        ("(;SWAPOPENING[swap2,swap,swap];B[aa];W[ab];B[ac])", "'swap2,swap,swap'"),
        ("# rows=3\na1", "both rows and columns"),
        ("# variant=connect4\na1", "gravity"),
        ("# variant=exact end_reason=timeout\na1", "forfeited_by"),
        ("# variant=exact marks=X,O,A\na1 1-0", "two players"),
        (playok("1. c3 e4 2. f6 black 3. g5 1-0"), "the moves end in another"),
        (playok("1. c3 e4 2. black 3. g5"), "Line 8: '3.' is out of place"),
        (playok("1. c3 e4 2. f6 black 3. Nf3"), "Line 8: 'nf3' is no turn"),
        (playok("1. h8 -- 2. h9 -- 3. f8 white 4. -- g8 5. f7 -- 6. g7 a1"), "neither of the two"),
        (playok("1. c3", "won"), "Result is 'won'"),
        (SAV.replace("8 7\n", ""), "announces 3 moves, but the .sav has 2"),
        (SAV.replace("6 8", "6 x"), "Line 5"),
        ("<game>\n<move>h8\nzz</move></game>", "Line 3: 'zz'"),
        (RIF[:200], "the XML cannot be read"),
        ('<?xml version="1.0"?><svg/>', "without any <game>"),
        ('<!DOCTYPE game [<!ENTITY a "h8 ">]><game><move>&a;</move></game>', "DOCTYPE"),
        ('<!DOCTYPE game SYSTEM "games.dtd"><game><move>h8</move></game>', "DOCTYPE"),
        (b"\xffRenLib\xff\x03\x00" + b"\xff" * 10 + b"\x78\x00", "RenLib"),
        (gzip.compress(SAV.encode(), mtime=0), "Archives"),
        (b"PK\x03\x04\x14\x00(;B[hh])", "Archives"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (random.Random(1).randbytes(500), "not text"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_what_cannot_be_read_is_refused_with_the_cause(file, reason):
    with pytest.raises(InvalidRecord, match=reason):
        read(file)


def test_the_refusal_of_several_games_lists_the_first_200():
    assert listed(RIF) == [
        (1, ["Mei Li & Co", "Björn Ek"], "1/2-1/2", 3),
        (2, ["Björn Ek", "Mei Li & Co"], "0-1", 1),
        (3, [None, None], None, 0),
    ]
    assert listed(playok("1. c3 e4 2. f6 black 0-1") + playok("1. c3 *", "*")) == [
        (1, ["ben", "ann"], "1-0", 3),
        (2, ["ann", "ben"], None, 1),
    ]
    assert listed("(;PW[ben]RE[W+R];B[hh])" * 201) == [(number, [None, "ben"], "0-1", 1) for number in range(1, 201)]


@pytest.mark.parametrize(
    ("file", "grid"),
    [
        ("a1", Grid(9, 9, 4, "exact")),
        ("(;SZ[19]RU[Swap2])", Grid(19, 19, 4, "exact")),
        ("(;RU[0]WINLENGTH[6])", Grid(9, 9, 6)),
        ("Piskvorky 20x20\n-1\n1,Freestyle", Grid(20, 20, 4)),
        ("# rows=6 columns=7 win_length=5 variant=gravity", Grid(6, 7, 5, "gravity")),
        ("<game/>", Grid(15, 15, 4, "exact")),
        (SAV, Grid(15, 15, 4, "exact")),
    ],
)
def test_without_override_the_options_count_only_where_the_record_does_not_say(file, grid):
    options = {"rows": 9, "columns": 9, "win_length": 4, "variant": "exact"}
    assert read(file, **options, override=False).grid == grid
    assert read(file, **options).grid == Grid(9, 9, 4, "exact")


@pytest.mark.parametrize(
    ("name", "advice"), [("connect4", '"gravity"'), ("Connect Four", '"gravity"'), ("gomoku", '"size": 15')]
)
def test_a_game_s_usual_name_is_refused_with_what_to_send(name, advice):
    with pytest.raises(InvalidRequest, match=advice):
        named(name)


SAMPLES = [SAV, RIF, playok("1. h8 -- 2. h9 -- 3. f8 white 4. -- g8 0-1"), "4453 -2\n12 1-0", "(;B[hh];W[swap]PL[W])"]
SAMPLES += [
    "# rows=3 columns=4 marks=X,O,A names=a,b end_reason=timeout forfeited_by=A\na1 b1",
    "Piskvorky 5x5\nhomo-a",
]
PIECES = [*'<>&"[]=,;#%-*\n\r\0 09²٣', "%00", "%ff", "&#0;", "CA[utf-7]+2AA-", "black", "<game>", "\u2028", "1-0"]
SPLICES = st.tuples(
    st.integers(0, 600), st.integers(0, 4), st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3)
)


@settings(max_examples=200)
@given(
    st.sampled_from(SAMPLES),
    st.lists(SPLICES, max_size=4),
    st.sampled_from([None, "gravity"]),
    st.sampled_from([None, 1]),
)
def test_a_damaged_file_is_read_or_gets_a_short_refusal(text, splices, variant, game):
    file, message = text.encode(), ""
    for at, length, piece in splices:
        file = file[: at % len(file)] + piece + file[at % len(file) + length :]
    try:
        read(file, variant=variant, game=game)
    except InvalidRecord as refusal:
        message = str(refusal)
    assert message.isprintable()
    assert len(message) < 600
