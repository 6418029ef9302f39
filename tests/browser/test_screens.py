"""What holds for every screen: axe finds nothing, and nothing is wider than the window, even with large text."""

from pathlib import Path

import pytest

from tests.browser.screens import tour
from tests.browser.visitor import PHONE
from tests.support.needs import missing

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# A board's rows are all alike, and axe takes seconds over hundreds of cells. A piece's initials or number are part of
# its picture, and the cell's name has the whole mark.
RUN_AXE = """async () => {
  const options = { resultTypes: ["violations"] };
  const exclude = [[".rank:nth-child(n + 4)"], [".preview"], [".moves li:nth-child(n + 5)"]];
  const { violations } = await axe.run({ exclude }, options);
  const isPiece = (id, { html }) => id === "label-content-name-mismatch" && html.includes('class="cell');
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter((node) => !isPiece(id, node)).map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}"""
TOO_WIDE_WITH_TEXT_AT = """size => {
  const root = document.documentElement;
  root.style.fontSize = size;
  const sticksOut = (node) => node.checkVisibility() && node.getBoundingClientRect().right > root.clientWidth + 1;
  // The list of moves and the wide tables scroll by themselves.
  const parts = ":is(a, button, input, select, h1, p, table, .board, .moves, .scrolls):not(.moves *, .scrolls *)";
  const found = [...document.querySelectorAll(parts)].filter(sticksOut);
  root.style.fontSize = "";
  return found.map((node) => `too wide at ${size}: ${node.outerHTML.slice(0, 80)}`);
}"""


@pytest.fixture(scope="module")
def axe():
    return AXE.read_text(encoding="utf-8") if AXE.exists() else missing("axe is not installed: run npm install")


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["light desktop", "dark phone"]
)
def test_every_screen_passes_axe_and_fits_the_window(new_visitor, axe, options):
    you = new_visitor(**options)
    you.keep_to_the_site()
    faults = {}
    for screen in tour(you, new_visitor()):
        if not you.page.evaluate("'axe' in window"):
            you.page.evaluate(axe)
        found = you.page.evaluate(RUN_AXE)
        for size in ("100%", "200%"):
            found += you.page.evaluate(TOO_WIDE_WITH_TEXT_AT, size)
        if found:
            faults[screen] = found
    assert not faults, "\n".join(f"{screen}: {fault}" for screen, found in faults.items() for fault in found)
