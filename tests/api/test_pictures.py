import os
import select
import signal
import struct
from pathlib import Path
from xml.etree import ElementTree

import pytest

from harness.client import PATIENCE_SECONDS, at_once, eventually, path, refused
from tictactoe.picture.labels import labels_of
from tictactoe.picture.painter import spelling
from tictactoe.picture.scene import Scene
from tictactoe.picture.svg import board_svg
from tictactoe.picture.symbols import COLOURS
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

FIVE = "a1 a2 b1 b2 c1 c2 d1 d2 e1"


def drawn(client, game, **query):
    return ElementTree.fromstring(client.get(path(game, "board.svg"), params=query).text)


def texts(svg, kind=None):
    return [text for text in svg.findall("./{*}g/{*}text") if text.get("class") == kind]


def test_coordinates_and_numbers_come_on_request(anyone):
    game = anyone.create(rows=3, columns=4, players=[{}, {}], moves=[8, 3])
    assert [text.text for text in drawn(anyone, game).findall(".//{*}text")] == ["O", "X"]
    svg = drawn(anyone, game, coordinates=True, numbers=True)
    assert [text.text for text in texts(svg, "number")] == ["2", "1"]
    edges = {text.text: (int(text.get("x")), int(text.get("y"))) for text in texts(svg, "coordinate")}
    assert sorted("abcd", key=edges.get) == [*"abcd"]
    assert sorted("123", key=edges.get) == [*"321"]


def test_words_stay_legible_on_a_large_board_and_the_line_lies_under_them(anyone):
    svg = drawn(anyone, anyone.create(size=20, players=[{"mark": "Martin"}, {"mark": "Maria"}], moves=FIVE))
    scale = int(svg.get("width")) / int(svg.get("viewBox").split()[2])
    assert min(float(text.get("font-size")) for text in svg.findall(".//{*}text")) * scale >= 14
    assert {text.text for text in texts(svg)} == {"M1", "M2"}
    assert [text.text for text in svg.findall(".//*[@class='legend']/{*}text")] == ["M1: Martin", "M2: Maria"]
    assert [part.tag.partition("}")[2] for part in svg[-2:]] == ["line", "g"]


@pytest.mark.parametrize("marks", [("👍🏻", "👍🏿"), ("📕", "📗"), ("❤", "❤️"), ("👨‍🦰", "👨‍🦳"), ("🫨", "🪿")])
def test_emoji_that_a_png_could_draw_alike_are_framed_in_colours_that_the_legend_explains(marks):
    scene = Scene(Position.after(Grid(3, 3, 3), 2, [0, 1]), (0, 1), marks, (), "", coordinates=False, numbers=False)
    svg = ElementTree.fromstring(board_svg(scene, [spelling(mark) for mark in marks]))
    frames = [frame.get("stroke") for frame in svg.findall(".//*[@class='frame']")]
    assert len(set(frames)) == 2
    assert [swatch.get("fill") for swatch in svg.findall(".//*[@class='legend']/{*}circle")] == frames


def test_forbidden_cells_are_marked(anyone):
    game = anyone.create(variant="renju", players=[{}, {}], moves="f8 a15 g8 c15 h10 e15 h9 g15")
    assert [len(drawn(anyone, game, ply=ply).findall("*[@class='forbidden']")) for ply in (6, 8)] == [0, 1]


@pytest.mark.parametrize(
    ("marks", "labels"),
    [
        (["Cats", "Cows", "C"], ["Ca", "Co", "C"]),
        (["🇫🇷🇫🇷🇫🇷", "👩‍👩‍👧 family", "e\u0301lan vital"], ["🇫🇷", "👩‍👩‍👧", "e\u0301"]),
        (["Mark", "Mary", "M1"], ["1", "2", "3"]),
    ],
)
def test_marks_that_are_cut_short_can_be_told_apart(marks, labels):
    assert labels_of(marks, room=2.5) == labels


def test_a_mark_that_the_fonts_lack_or_have_without_colour_is_explained_in_the_legend():
    as_they_are = ["Жук", "سلام", "❤️", "🩷", "✕", "●"]
    assert [spelling(mark) for mark in as_they_are] == [(mark, "") for mark in as_they_are]
    assert [spelling(mark) for mark in "猫📕"] == [("Mao", "stands for U+732B"), ("📕", "Closed book")]
    assert spelling("A👍🏿") == ("A:thumbsup:", "stands for U+0041 U+1F44D…")
    notes = [spelling(mark).note for mark in ("👍🏿", "👩‍👩‍👧", "🇫🇷")]
    assert notes == ["Thumbs up sign, dark skin", "Woman, girl", "FR"]
    scene = Scene(Position.empty(Grid(3, 3, 3), 2), (), ("猫", "X"), (), "", coordinates=False, numbers=False)
    assert ">Mao stands for U+732B<" in board_svg(scene, [spelling(mark) for mark in scene.marks])


def test_shapes_are_drawn_as_shapes_and_an_emoji_is_never_given_another_colour(anyone):
    def fills(marks, **setup):
        game = anyone.create(players=[{"mark": mark} for mark in marks], **setup)
        svg = drawn(anyone, game)
        shapes = {shape.findtext("{*}title"): shape.get("fill") for shape in svg.findall("./{*}g/{*}path")}
        return shapes | {text.text: text.get("fill") for text in texts(svg)}

    assert fills("🔵🟡", moves=[0, 4, 1, 8, 2]) == {"🔵": COLOURS["BLUE"], "🟡": COLOURS["YELLOW"]}
    assert fills("🔵🟡", variant="gravity", moves=[38, 39]) == {"🔵": COLOURS["BLUE"], "🟡": COLOURS["YELLOW"]}
    assert fills("🩷🩵", moves=[0, 1]) == {"🩷": COLOURS["PINK"], "🩵": COLOURS["LIGHT BLUE"]}
    shapes = fills("●○■□▲★✓", size=4, moves=list(range(7)))
    assert [mark for mark, fill in shapes.items() if fill == "none"] == [*"○□✓"]
    assert len(shapes) == 7
    animals = fills("🐱🐶🍏", size=4, moves=[0, 1, 2])
    assert animals["🐱"] == animals["🐶"] != animals["🍏"] == COLOURS["GREEN"]


@pytest.mark.parametrize(
    ("setup", "colours"),
    [
        ({"size": 15, "moves": "a15 b15"}, ["BLACK", "WHITE"]),
        ({"size": 15, "moves": "a15 b15", "players": [{"mark": "O"}, {"mark": "X"}]}, ["BLACK", "WHITE"]),
        ({"variant": "gravity", "moves": "a1 b1"}, ["RED", "YELLOW"]),
    ],
)
def test_stones_and_discs_look_as_on_the_page(anyone, setup, colours):
    svg = drawn(anyone, anyone.create(**{"players": [{}, {}], **setup}))
    pieces = [circle.get("fill") for circle in svg.findall("./{*}g/{*}circle") if not circle.get("class")]
    assert pieces == [COLOURS[colour] for colour in colours]
    assert svg.findall(".//{*}text") == []


def test_the_png_is_the_same_picture_and_its_marks_are_drawn(anyone):
    games = [anyone.create(size=6, players=[{"mark": mark}, {"mark": "A"}], moves=[0]) for mark in "ЖЯ"]
    first, second = (anyone.get(path(game, "board.png"), params={"coordinates": True}) for game in games)
    svg = drawn(anyone, games[0], coordinates=True)
    assert (first.headers["content-type"], first.content[1:4]) == ("image/png", b"PNG")
    assert struct.unpack(">II", first.content[16:24]) == (int(svg.get("width")), int(svg.get("height")))
    assert first.content != second.content
    assert anyone.get(path(games[0], "board.png"), headers={"If-None-Match": first.headers["etag"]}).status_code == 304
    refused(anyone.get(path(games[0], "board.png"), params={"ply": 2}), 422, "invalid_request")


def test_a_png_names_an_emoji_in_a_legend_since_it_has_only_its_outline(anyone):
    game = anyone.create(size=6, players=[{"mark": "🐱"}, {"mark": "A"}], moves=[0])
    (height,) = struct.unpack(">I", anyone.get(path(game, "board.png")).content[20:24])
    assert height > int(drawn(anyone, game).get("height"))


def children_of(server):
    files = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    return [int(child) for file in files for child in file.read_text().split()]


@pytest.mark.slow
def test_one_painter_serves_all_pngs_is_replaced_if_it_dies_and_ends_with_its_server(serve, client_of, sqlite_url):
    server = serve(sqlite_url)
    you = client_of(server)
    game = you.create(players=[{}, {}], moves=[0, 1, 2])

    def commands():
        return {child: Path(f"/proc/{child}/cmdline").read_text() for child in children_of(server)}

    def painter_of(ply):
        assert you.get(path(game, "board.png"), params={"ply": ply}).content.startswith(b"\x89PNG")
        (painter,) = (child for child, command in commands().items() if "spawn_main" in command)
        return painter

    first = painter_of(0)
    assert painter_of(1) == first
    os.kill(first, signal.SIGKILL)
    ended = os.pidfd_open(painter_of(2))
    server.process.kill()
    assert select.select([ended], [], [], PATIENCE_SECONDS)[0]
    os.close(ended)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_a_png_is_finished_though_the_server_s_process_group_is_stopped(serve, client_of, sqlite_url, stop):
    server = serve(sqlite_url)
    you = client_of(server)
    game = you.create(size=20, players=[{}, {}], moves=[0, 1])

    def interrupt():
        eventually(lambda: children_of(server))
        os.killpg(server.process.pid, stop)

    picture, _ = at_once(lambda: you.get(path(game, "board.png")), interrupt)
    assert picture.content.startswith(b"\x89PNG")
