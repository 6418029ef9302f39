"""RenjuNet's `.rif`: XML with tables of rules, players and games. A `<game>` by itself will do."""

import io
import re
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from tictactoe.errors import InvalidRecord, excerpt
from tictactoe.records.move_list import moves_and_result
from tictactoe.records.notes import Line
from tictactoe.records.occasion import occasion_of
from tictactoe.records.record import (
    USUAL_SIDE,
    ImportOptions,
    Transcript,
    cut_names,
    line_at,
    numbered_lines,
    players_of,
    require_short,
)
from tictactoe.records.results import DRAW, forfeit
from tictactoe.records.rules import unknown_rule
from tictactoe.rules.marks import folded

OPENING = re.compile(r"<(?:\?xml\s|!DOCTYPE\s++(?!html)|database\b|(games?)\b)", re.IGNORECASE)

_VARIANTS = {"1": "renju", "2": "exact"}
_READ = ("id", "rule", "black", "white", "bresult", "tournament")
_RESULTS = {"1": forfeit(1), "0": forfeit(0), "0.5": DRAW}

_Row = dict[str, str]


@dataclass(slots=True)
class _Game:
    facts: _Row
    line: int = 0
    """Where its moves begin."""
    moves: list[str] = field(default_factory=list)
    info: list[str] = field(default_factory=list)


class _Tables(ContentHandler):
    """SAX, because a tree repeats a namespace in the name of each element, and so can swell."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[tuple[str, str | None], _Row] = {}
        self.games: list[_Game] = []
        self._text: list[str] | None = None
        self._is_in_game = False

    def setDocumentLocator(self, locator: Locator) -> None:  # noqa: N802
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        name, row = name.lower(), {key.lower(): value.strip() for key, value in attrs.items()}
        if name == "game":
            self.games.append(_Game(row))
            self._is_in_game = True
        elif name in ("rule", "player", "tournament") and "id" in row:
            self.rows[name, row["id"]] = row
        elif name == "info" and self._is_in_game:
            self._text = self.games[-1].info
        elif name == "move" and self.games:
            self._text = self.games[-1].moves
            self.games[-1].line = self.games[-1].line or self._place.getLineNumber() or 1

    def endElement(self, name: str) -> None:  # noqa: N802
        self.characters(" ")
        self._is_in_game &= name.lower() != "game"
        if name.lower() in ("move", "info"):
            self._text = None

    def characters(self, content: str) -> None:
        if self._text is not None:
            self._text.append(content)


class _Listed(NamedTuple):
    game: _Game
    tables: _Tables


def games_in(text: str) -> list[_Listed]:
    opening = OPENING.search(text)
    assert opening
    xml, tables = text[opening.start() : text.rfind(">") + 1], _Tables()
    lines_above = line_at(text, opening.start()) - 1
    try:
        # Games that are pasted one after another have no root.
        sax.parse(io.StringIO(f"<pasted>{xml}</pasted>" if opening[1] else xml), tables, forbid_dtd=True)
    except DefusedXmlException:
        raise InvalidRecord("The XML has a DOCTYPE, which is never read and which a .rif does not need.") from None
    except SAXParseException as failure:
        line = lines_above + (failure.getLineNumber() or 1)
        raise InvalidRecord(f"Line {line}: the XML cannot be read ({failure.getMessage()}).") from None
    if not tables.games:
        raise InvalidRecord("The file is XML without any <game>, so it is no .rif of RenjuNet.")
    for game in tables.games:
        game.line += lines_above
    return [_Listed(game, tables) for game in tables.games]


def read(listed: _Listed, options: ImportOptions) -> Transcript:
    game, rows = listed.game, listed.tables.rows
    variant = None if options.variant else "renju"
    if (rule := rows.get(("rule", game.facts.get("rule")))) and not options.overrides_variant:
        variant = _VARIANTS.get(rule.get("category", "1"))
        if variant is None:
            raise unknown_rule(rule.get("name", rule["id"]), "The game's rule")
    grid = options.grid((USUAL_SIDE, USUAL_SIDE), variant)
    require_short(moves := "".join(game.moves))
    entries, _ = moves_and_result(list(numbered_lines(folded(moves), game.line)), grid)
    people = (rows.get(("player", game.facts.get(colour)), {}) for colour in ("black", "white"))
    names = [f"{person.get('name', '')} {person.get('surname', '')}".strip() for person in people]
    event = rows.get(("tournament", game.facts.get("tournament")), {}).get("name", "")
    return Transcript(
        grid,
        entries,
        _RESULTS.get(game.facts.get("bresult", "")),
        players_of(names),
        occasion=occasion_of(("date", ""), ("tournament", event)),
        notes=lambda _: ([Line((), "".join(game.info).strip())], set()),
        dropped=cut_names(names) | {excerpt(name) for name, value in game.facts.items() if value and name not in _READ},
    )
