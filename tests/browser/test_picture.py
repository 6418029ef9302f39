"""board.svg, as a browser draws it."""

CELLS_AROUND = """texts => texts.map(text => {
  const tiles = [...document.querySelectorAll("svg > rect")].slice(1).map(tile => tile.getBBox());
  const box = text.getBBox(), middle = box.y + box.height / 2;
  return tiles.flatMap(({ x, y, width, height }, cell) =>
    x <= box.x && box.x + box.width <= x + width && y <= middle && middle <= y + height ? [cell] : []);
})"""


def open_picture(visitor, marks):
    game = visitor.call("", size=4, players=[{"mark": mark} for mark in marks], moves=list(range(len(marks))))
    # A picture cannot name an icon, so the browser would ask for one that is not there.
    visitor.expect_failed_requests("404")
    visitor.open(f"v1/games/{game['id']}/board.svg")
    return visitor.page.locator("svg > g > text")


def test_odd_marks_stay_text_and_keep_to_their_cells(you):
    marks = ["👩‍👩‍👧‍👦", "W" * 16, "<b>&\"'", "^^^^^^", "❤️❤️", "ЖЩЖЩ", "👍🏽👍🏽", "———"]
    texts = open_picture(you, marks)
    labels, legend = texts.all_text_contents(), you.page.locator(".legend text").all_text_contents()
    assert labels[:3] == [marks[0], "W", marks[2]]
    assert [entry.rpartition(": ")[2] for entry in legend] == marks
    assert texts.evaluate_all(CELLS_AROUND) == [[cell] for cell in range(8)]


def test_marks_keep_their_colours_in_any_turn_order(you):
    def colours(marks):
        return {text.text_content(): text.get_attribute("fill") for text in open_picture(you, marks).all()}

    first = colours("XOAB")
    assert len(set(first.values())) == 4
    assert colours("BOAX") == first
