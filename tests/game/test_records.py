import codecs
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tictactoe.errors import InvalidRecord
from tictactoe.records import Format, ImportOptions, read_record, write_record
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.standing import VOID, EndDetail, Ending, EndReason
from tictactoe.rules.variants import VARIANTS

# h8 i9 h7, in each format.
CELLS = (112, 98, 127)
SGF = "(;FF[4]GM[4]SZ[15]\n;B[hh]\n;W[ig]\n;B[hi])\n"
PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1250\n8,9,31\none.zip\ntwo.zip\n-1\n1,Freestyle\n"
LIST = "h8\ni9\nh7\n"
# The first player's last move makes two open threes.
DOUBLE_THREE = "f8 a15 g8 c15 h10 e15 h9 g15 h8"
FIRST_WINS = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]"
DRAW = Ending(EndReason.DRAW, detail=EndDetail.RULING)


def read(file, **options):
    return read_record(file.encode() if isinstance(file, str) else file, ImportOptions(**options))


def ruled_against(seat):
    return Ending(EndReason.FORFEIT, seat, 1 - seat, EndDetail.RULING)


@pytest.mark.parametrize("file", [SGF, PSQ, LIST])
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n\n  "),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"Club final, round 2 (board A1)\n2024-03-01\n=====\n\n{text}",
        lambda text: f"Müller – Ada\n{text}",
        str.upper,
        str.lower,
        str.rstrip,
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(file, saved):
    assert read(saved(file))[:3] == (Grid(15, 15, 5), CELLS, None)


@pytest.mark.parametrize(
    "file",
    [
        "h8i9h7",
        "H8, I9, H7.",
        "1. h8 i9 2. h7",
        "1.h8 2.i9 3.h7 *",
        "1 h8 i9\n2 h7",
        "1) h8\n1... i9 # the usual reply\n2) h7!",
        '["h8", "i9", "h7"]',
        "ｈ８\u00a0ｉ９\u3000ｈ７",
        "(;B[hh];;W[ig]C[a \\] ( ; \\\\](;B[hi]XY[private])(;B[aa];W[bb]))",
        "(;BC[cn];TR[aa][bb];B[hh]XY[aa];W[ig];B[hi])",
        "(;GM[1]AB[hh][hi]AW[ig])",
        "(;AB[hh:hi]AW[ig])",
        "(;AB[hh];W[ig];B[hi])",
        "(;C[\nPiskvorky 20x20];Black[hh];White[ig];Black[hi])",
        "Piskvorky 15x15\n8,8\n9,7\n8,9",
        '"Piskvorky 15x15"\n"8","8","0"\n"9","7","0"\n"8","9","0"',
        "```\nh8 i9 h7\n```",
        "Piskvorky 15x15, 11:11, 0\n8;8;0\n9, 7, 0\n8\t9\t0\n2,Fastgame",
    ],
)
def test_every_way_of_writing_the_moves_reads_the_same(file):
    assert read(file)[:3] == (Grid(15, 15, 5), CELLS, None)


@pytest.mark.parametrize("file", ["4453", "4 4 5 3", "Connect 4\n1. 4 4\n2. 5 3", "d1 d2 e1 c1"])
def test_connect_four_is_written_by_column(file):
    assert read(file, variant="gravity")[:2] == (Grid(6, 7, 4, "gravity"), (38, 31, 39, 37))


@pytest.mark.parametrize(
    ("file", "options", "grid"),
    [
        ("(;SZ[7:6]RU[4])", {}, Grid(6, 7, 5, "renju")),
        ("(;RU[Standard renju])", {}, Grid(15, 15, 5, "renju")),
        ("(;RU[1])", {}, Grid(15, 15, 5, "exact")),
        ("(;RU[Standard Gomoku])", {}, Grid(15, 15, 5, "exact")),
        ("(;SZ[19]RU[Japanese])", {"variant": "renju", "rows": 15, "columns": 15}, Grid(15, 15, 5, "renju")),
        ("Piskvorky 20x12, 1:1, 0\nRenju.zip\nb\n-1\n2\tStandard1", {}, Grid(12, 20, 5, "exact")),
        ("Piskvorky 15x15, 1:1, 0\nRenju.zip\nb\n-1", {}, Grid(15, 15, 5)),
        ("a1", {"rows": 6, "columns": 6, "win_length": 4}, Grid(6, 6, 4)),
    ],
)
def test_the_board_is_the_file_s_unless_the_caller_says_otherwise(file, options, grid):
    assert read(file, **options).grid == grid


@pytest.mark.parametrize(
    ("result", "ending"),
    [
        ("B+R", Ending(EndReason.RESIGNATION, 1, 0)),
        ("W+Resign", Ending(EndReason.RESIGNATION, 0, 1)),
        ("w+time", Ending(EndReason.TIMEOUT, 0, 1)),
        ("B+F", ruled_against(1)),
        ("W+", ruled_against(0)),
        ("B+1", ruled_against(1)),
        ("0", DRAW),
        ("Draw", DRAW),
        ("Void", VOID),
        ("?", None),
    ],
)
def test_a_result_that_the_board_does_not_show_is_kept(result, ending):
    assert read(f"(;RE[{result}];B[hh])").ending == ending


def test_a_line_on_the_board_needs_no_result():
    assert read(f"(;RE[B+R]{FIRST_WINS})").ending is None
    assert read(f"(;RE[W+F]{FIRST_WINS})", variant="freestyle").ending is None
    assert read("h8 i9 0-1").ending == ruled_against(0)


def test_an_illegal_last_move_is_left_out_and_forfeits():
    assert read("Piskvorky 15x15\n8,8,0\n8,8,0\n")[1:3] == ((112,), ruled_against(1))
    record = read(DOUBLE_THREE, variant="renju")
    assert (len(record.cells), record.ending) == (8, ruled_against(0))


def test_columns_of_two_digits_are_set_apart():
    assert read("12 1", variant="gravity", rows=4, columns=12).cells == (47, 36)


def test_tt_is_the_corner_of_the_largest_board():
    assert read("(;SZ[20];B[tt])").cells == (399,)


@pytest.mark.parametrize(("file", "second"), [(SGF + "and then\n(;B[aa])", (0,)), (PSQ + "Piskvorky 5x5\n2,1,0", (1,))])
def test_one_of_several_games_must_be_chosen(file, second):
    assert [read(file, game=game).cells for game in (1, 2)] == [CELLS, second]
    for game in (None, 3):
        with pytest.raises(InvalidRecord, match="has 2 games"):
            read(file, game=game)


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("(;CA[ISO-8859-1]PB[Müller])".encode("latin-1"), "Müller"),
        ("(;CA[Shift_JIS]PB[能];B[hh])".encode("shift_jis"), "能"),  # its second byte is a backslash
        (codecs.BOM_UTF8 + "(;CA[ISO-8859-1]PB[Müller])".encode(), "Müller"),
        (codecs.BOM_UTF8 + "(;CA[punycode]PB[Müller])".encode(), "Müller"),
        ("(;PB[曹冬])", "曹冬"),
        ("(;CA[gb2312]PB[陶喆])".encode("gbk"), "陶喆"),
        ("(;PB[髙能]CA[Shift_JIS])".encode("cp932"), "髙能"),
        ("(;CA[ISO-8859-1]PB[Šimon])".encode("cp1252"), "Šimon"),
        ("Piskvorky 15x15\n8,8,0\nhomo-José Peña\nhomo-2\n-1", "José Peña"),
        (b"(;PB[a\\]\nb])", "a] b"),
        (f"(;PB[{'n' * 50}])", "n" * 40),
    ],
)
def test_a_name_is_read_in_the_file_s_encoding(file, name):
    assert [player.name for player in read(file).players] == [name, None]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Łukasz", "windows-1250"), ("Дмитрий", "windows-1251"), ("张伟", "gbk"), ("José", "latin1"), ("Bo", "utf-16le")],
)
def test_a_file_in_another_encoding_is_refused_until_that_is_named(name, encoding):
    file = f"(;PW[{name}]RE[B+R];B[hh])".encode(encoding)
    with pytest.raises(InvalidRecord, match=r"not text in 'utf-8'.*encoding=") as refusal:
        read(file)
    assert refusal.value.field == "encoding"
    record = read(file, encoding=encoding)
    assert (record.players[1].name, record.ending.winner) == (name, 0)


def test_a_byte_order_mark_wins_over_the_caller_s_encoding_and_that_over_ca():
    text = "(;CA[gbk]PB[José])"
    assert read(text, encoding="UTF8").players[0].name == "José"
    assert read(text.encode("utf-16"), encoding="latin1").players[0].name == "José"


@pytest.mark.parametrize(
    ("file", "encoding"),
    [
        ("(;CA[punycode])", None),
        ("(;CA[ISO-2022-KR])", None),
        (b"(;CA[UTF-8]C[\xfc])", None),
        ("(;CA[latin1])(;CA[UTF-8]PB[José])", None),
        ("h8", "rot13"),
    ],
)
def test_a_wrong_label_is_refused_with_the_way_out(file, encoding):
    with pytest.raises(InvalidRecord, match="encoding="):
        read(file, encoding=encoding)


def test_void_stands_whatever_the_board_shows():
    record = read(f"(;RE[Void]{FIRST_WINS})")
    assert record.ending == VOID
    assert "RE[Void]" in write_record(record, Format.SGF)


def test_a_psq_has_its_names_in_their_own_letters():
    assert "homo-José\r\nhomo-曹冬\r\n" in write_record(read("(;PB[José]PW[曹冬])"), Format.PSQ)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("", "no moves"),
        ("Just a note\n", "no moves"),
        ("h8 i9\nh7 pass g6", "Line 2: 'pass'"),
        ("h8 oops i9\nh7", "Line 1: 'oops'"),
        ("hh8\ni9", "Line 1: 'hh8'"),
        ("1. h8 i9\n4. h7", "Line 2: '4.'"),
        ("h8 i9 p1", r"Move 3 \('p1', line 1\) is off the 15×15"),
        ("h8 h8 i9", "Move 2 .* taken"),
        ("4453", "variant must be gravity"),
        ("Piskvorky 15x15\n8,8,0\n9,x,0\n7,7,0", "Line 3"),
        ("Piskvorky 15x15\n8,8,0\n9,x,0", "Line 3"),
        ("Piskvorky 15x15\n8,8,0\n\n9,1", "Line 4"),
        ("Piskvorky 15x15\n8,8,0\nname\n7,7,0", "Line 3"),
        ("Piskvorky 15x15\n0,8,0", "Move 1 .* off"),
        ("Piskvorky 15x15" + "\nh8" * 7, "Line 2"),
        ("Piskvorky 22x22", "not 22"),
        ("Piskvorky 15x15\n-1\n1,Caro", "Line 3: the league is 'Caro'"),
        ("\n(;B[hh];W[ig]", "Line 2: the game's"),
        ("(;B[hh]\n;W[ig", "Line 2: a value's"),
        ("(;B[hh]\n\n;W[ig] 17 ;B[hi])", "Line 3: '17"),
        ("(;B[hh])\n;W[ig])", "Line 2: a move stands outside"),
        ("(;B;W[ig])", "line 1 is not valid"),
        ("(;B[hh];B[ig])", "do not alternate: move 2"),
        ("(;B[hh];W[];B[hi])", "Move 2 .* pass"),
        ("(;B[hh];W[tt])", "Move 2 .* pass"),
        ("(;B[h8])", "Move 1 .* no point"),
        ("(;AB[aa][bb][cc]AW[dd])", "3 stones of AB"),
        ("(;B[hh];AW[dd])", "after move 1"),
        ("(;SZ[0])", "not 0"),
        ("(;SZ[big])", "SZ is 'big'"),
        ("(;RU[8])", "RU is '8'"),
        ("(;RE[maybe])", "RE is 'maybe'"),
        (f"(;RE[W+F]{FIRST_WINS})", "Move 9 wins for Black"),
        (f"(;{FIRST_WINS};W[eb])", "Move 10 .* after the end"),
        ("(;QPR[hh,ih,gf];QSLW[gg];B[hg];W[hi])", "private property 'QPR'"),
        ("(;SZ[15];B[hh];W[ig];XY[gg];XZ[ff];B[hi])", "private property 'XY'"),
        ("(;PB[\x1b[2J])", "control characters"),
    ],
)
def test_what_cannot_be_read_whole_is_refused_with_the_place(file, reason):
    with pytest.raises(InvalidRecord, match=reason):
        read(file)


@pytest.mark.parametrize(
    ("start", "filling", "end"),
    [
        ("(;", "(", ""),
        ("", "(;", ""),
        ("(;", "[", ""),
        ("(;C", "[]", ")"),
        ("(", ";", ")"),
        ("", "(;)", ""),
        ("(;AB", "[aa:zz]", ")"),
        ("(;PB[", "\\\\", "])"),
        ("", "h8", ""),
        ("", "x\n", ""),
        ("Piskvorky 15x15\n", "1,", ""),
    ],
)
def test_a_megabyte_of_one_thing_is_refused(start, filling, end):
    with pytest.raises(InvalidRecord):
        read(start + filling * (2**20 // len(filling)) + end)


def test_a_megabyte_of_comments_or_of_games_is_read():
    assert read(f"(;C[{'[(' * 2**19}]{SGF[1:]}").cells == CELLS
    assert read(SGF * 25_000, game=25_000).cells == CELLS


def test_sgfmill_reads_what_is_written():
    with warnings.catch_warnings(action="ignore"):
        from sgfmill import sgf
    record = read("(;PB[a\\]\\\\]RE[W+T]C[曹\\]];B[hh](;W[ig];B[hi])(;W[aa]C[no]))")
    theirs = sgf.Sgf_game.from_bytes(write_record(record, Format.SGF).encode())
    assert [node.get_move() for node in theirs.get_main_sequence()[1:]] == [("b", (7, 7)), ("w", (8, 8)), ("b", (6, 7))]
    assert (theirs.get_player_name("b"), theirs.get_winner(), theirs.root.get("C")) == ("a]\\", "w", "曹]")
    assert (theirs.root[0][1].get_move(), theirs.root[0][1].get("C")) == (("w", (14, 0)), "no")


PIECES = [
    *"()[];:,.\\\n -#x09²٣",
    "(;",
    "AB[aa:cc]",
    "SZ[",
    "RU[",
    "RE[",
    "CA[utf-16]",
    "CA[utf-7]",
    "PB[+2AA-]",
    "B[",
    "1-0",
]
SPLICES = st.tuples(
    st.integers(0, 90), st.integers(0, 4), st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3)
)


@settings(max_examples=1000)
@given(st.sampled_from([SGF, PSQ, LIST, "4453", ""]), st.lists(SPLICES, max_size=4), st.sampled_from([None, *VARIANTS]))
def test_a_damaged_file_is_a_legal_game_or_a_short_refusal(text, splices, variant):
    file = text.encode()
    for at, length, piece in splices:
        file = file[:at] + piece + file[at + length :]
    try:
        record = read(file, variant=variant)
    except InvalidRecord as refusal:
        message = str(refusal)
    else:
        message, position = "", Position.empty(record.grid)
        for cell in record.cells:
            position = position.play(cell)
    assert message.isprintable()
    assert len(message) < 600
