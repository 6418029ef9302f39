"""What the formats share: the board that is meant, a game as it is written, and the check of its moves and result."""

from collections.abc import Callable, Iterator, Sequence, Set
from datetime import date
from typing import NamedTuple

from tictactoe.errors import CellTaken, IllegalMove, InvalidRecord, InvalidRequest, OffBoard, Refusal
from tictactoe.records.notes import LONGEST_COMMENT, Line, fewest_lines, within_limits
from tictactoe.records.occasion import Occasion
from tictactoe.records.opening import opening_in
from tictactoe.records.results import forfeit
from tictactoe.records.set_up import playable_order
from tictactoe.rules import swap2, variants
from tictactoe.rules.grid import Grid
from tictactoe.rules.marks import DEFAULT_MARKS, LONGEST_NAME, checked_marks, checked_name
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.position import Position
from tictactoe.rules.standing import VOID, Ending, Standing, standing_of

USUAL_SIDE = 15
COLOURS = ("Black", "White")
MOST_GAMES = 100_000
LONGEST_GAME = 50_000
"""In characters, without spaces and SGF's values. The longest game needs a tenth of it."""
VARIATION = "variation"
"""Among what was dropped: one that is illegal, or beyond the limits of notes."""


class Player(NamedTuple):
    mark: str
    name: str | None = None


_PLAYERS = tuple(map(Player, DEFAULT_MARKS[:2]))


class ImportOptions(NamedTuple):
    """What the caller says about the file."""

    rows: int | None = None
    columns: int | None = None
    win_length: int | None = None
    variant: str | None = None
    game: int | None = None
    override: bool = True
    """Whether the caller's board and variant win over the file's, or count only where the file does not say."""
    encoding: str | None = None

    @property
    def overrides_variant(self) -> bool:
        return self.override and self.variant is not None

    def grid(self, sides: tuple[int, int] | None, variant: str | None = None, win_length: int | None = None) -> Grid:
        """With the file's own rows and columns, variant and win length."""
        rules = variants.named(self.variant if self.overrides_variant else variant or self.variant)
        usual = rules.grid()
        # Nobody keeps records of the 3×3 board that gomoku's rules start on.
        usual_sides = (USUAL_SIDE,) * 2 if rules.name in ("freestyle", "exact") else (usual.rows, usual.columns)
        rows, columns = sides or usual_sides
        if self.override or sides is None:
            rows, columns = self.rows or rows, self.columns or columns
        if self.override or win_length is None:
            win_length = self.win_length or win_length
        try:
            Grid.checked(rows, columns)
            return rules.grid(rows, columns, win_length)
        except InvalidRequest as refusal:
            raise InvalidRecord(f"The record's board cannot be used. {refusal}") from None


class Entry(NamedTuple):
    """A move as a file gives it."""

    wanted: WantedMove
    source: str
    """Its text, and its line if that is known."""
    line: int = 0


class Transcript(NamedTuple):
    """A game as a file gives it, before its moves are checked."""

    grid: Grid
    entries: Sequence[Entry]
    result: Ending | None = None
    players: tuple[Player, ...] = _PLAYERS
    doubt: str | None = None
    """Why the game is refused, unless the board settles its result."""
    is_overruled: bool = False
    """Whether the result stands even if the board shows another."""
    opening: Sequence[str] = ()
    occasion: Occasion = Occasion()
    setup_moves: int = 0
    notes: Callable[["GameRecord"], tuple[Sequence[Line], Set[str]]] = lambda _: ((), frozenset())
    """Once the moves are checked: the notes, and the names of what is dropped in reading them."""
    dropped: Set[str] = frozenset()


class GameRecord(NamedTuple):
    """A game whose moves are legal: what a reader gives, and a writer takes."""

    grid: Grid
    cells: tuple[int, ...]
    ending: Ending | None = None
    """An end that the board does not show."""
    players: tuple[Player, ...] = _PLAYERS
    opening: swap2.Opening | None = None
    choices: swap2.Choices = ()
    played_on: date | None = None
    event: str | None = None
    setup_moves: int = 0
    """How many of the first moves stand for a position that was set up. Their order is made up."""
    notes: tuple[Line, ...] = ()
    dropped: tuple[str, ...] = ()
    """The names of what its file had, and this has not."""

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(player.mark for player in self.players)

    @property
    def position(self) -> Position:
        return Position.after(self.grid, len(self.players), self.cells)

    @property
    def standing(self) -> Standing:
        return standing_of(self.position, self.ending)


def players_of(names: Sequence[str], marks: Sequence[str] = ()) -> tuple[Player, ...]:
    """In turn order. An empty name or mark is none."""
    try:
        own_marks = checked_marks([mark or None for mark in marks or [""] * len(names)], "marks")
        own_names = [checked_name(name[:LONGEST_NAME], "name") for name in names]
    except InvalidRequest as refusal:
        raise InvalidRecord(f"The record's players cannot be used. {refusal}") from None
    return tuple(Player(mark, name) for mark, name in zip(own_marks, own_names, strict=True))


def cut_names(names: Sequence[str]) -> set[str]:
    """For `dropped`."""
    return {"end of a name"} if any(len(name) > LONGEST_NAME for name in names) else set()


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def require_short(text: str, longest: int = LONGEST_GAME) -> None:
    if len("".join(text.split())) > longest:
        raise InvalidRecord("The record is far longer than any game, so it is something else.")


def numbered_lines(text: str, first: int = 1) -> Iterator[tuple[int, str]]:
    """Those that are not blank, with each run of spaces as one."""
    return ((number, " ".join(line.split())) for number, line in enumerate(text.split("\n"), first) if line.strip())


class Passage(NamedTuple):
    """The part of a file's text that holds one game."""

    file: str
    start: int
    end: int
    line: int

    @classmethod
    def each(cls, file: str, starts: Sequence[int]) -> list["Passage"]:
        passages, line = [], line_at(file, starts[0])
        for start, end in zip(starts, [*starts[1:], len(file)], strict=True):
            passages.append(cls(file, start, end, line))
            line += file.count("\n", start, end)
        return passages

    @property
    def text(self) -> str:
        return self.file[self.start : self.end]

    def lines(self) -> list[tuple[int, str]]:
        require_short(self.text)
        return list(numbered_lines(self.text, self.line))


def played_out(transcript: Transcript, options: ImportOptions) -> GameRecord:
    try:
        variants.named(transcript.grid.variant).require_players(len(transcript.players), "marks")
    except InvalidRequest as refusal:
        raise InvalidRecord(f"The record's players cannot be used. {refusal}") from None
    record = _with_checked_moves(_with_ordered_stones(transcript), options)
    played_on, event, dropped = transcript.occasion
    dropped = {*dropped, *transcript.dropped, *record.dropped}
    if transcript.opening and swap2.suits(record.grid) and len(record.players) == 2:
        opening, choices = opening_in(transcript.opening, len(record.cells))
        record = record._replace(opening=opening, choices=choices)
    elif transcript.opening:  # on this board or under this variant, its stones are moves like any others
        dropped.add("opening")
    record = record._replace(played_on=played_on, event=event, setup_moves=transcript.setup_moves)
    found, unread = transcript.notes(record)
    lines = list(fewest_lines(record.cells, found)) if found else []
    if len(notes := within_limits(lines)) < len(lines):
        dropped.add(VARIATION)
    if any(len(line.comment or "") > LONGEST_COMMENT for line in lines):
        dropped.add("end of a comment")
    return record._replace(notes=notes, dropped=tuple(sorted({*dropped, *unread})))


def _with_ordered_stones(transcript: Transcript) -> Transcript:
    count, empty = transcript.setup_moves, Position.empty(transcript.grid, len(transcript.players))
    if count > len(transcript.entries):
        raise InvalidRecord(f"The record says that {count} moves were set up, but has {len(transcript.entries)}.")
    try:
        stones = [entry.wanted.cell_on(empty) for entry in transcript.entries[:count]]
    except Refusal:
        return transcript  # the check of the moves names the place
    entries = dict(zip(stones, transcript.entries, strict=False))
    ordered = [entries[cell] for cell in playable_order(empty, stones)] if stones else []
    return transcript._replace(entries=[*ordered, *transcript.entries[count:]])


def _with_checked_moves(transcript: Transcript, options: ImportOptions) -> GameRecord:
    grid, entries, result, players, doubt, is_overruled, *_ = transcript
    position = Position.empty(grid, len(players))
    cells: list[int] = []
    for number, (wanted, source, _) in enumerate(entries, start=1):
        move = f"Move {number} ({source})"
        if position.is_over:
            message = f"{move} comes after the end of the game under {grid.variant}: check the variant."
            raise InvalidRecord(message, "variant", reason="ends_early", move=len(cells))
        try:
            cell = wanted.cell_on(position)
            position = position.play(cell, Grid.name_of)
        except OffBoard:
            message = f"{move} is off the {grid.rows}×{grid.columns} board: check the size."
            raise InvalidRecord(message, "size") from None
        except Refusal as refusal:
            is_foul = isinstance(refusal, CellTaken | IllegalMove)
            if is_foul and number == len(entries) and len(players) == 2:
                return GameRecord(grid, tuple(cells), forfeit(position.turn), players, dropped=("illegal last move",))
            raise InvalidRecord(f"{move} cannot be played. {refusal}") from None
        cells.append(cell)
    if doubt and not position.is_over:
        raise InvalidRecord(doubt)
    if is_overruled or result == VOID or not position.is_over:
        return GameRecord(grid, tuple(cells), result, players)
    if result is not None and result.winner != position.winner and not options.overrides_variant:
        shown = "draws" if position.winner is None else f"wins for {COLOURS[position.winner]}"
        raise InvalidRecord(
            f"Move {len(cells)} {shown} under {grid.variant}, but the record's result is another: give the variant.",
            "variant",
            reason="other_result",
            move=len(cells),
        )
    return GameRecord(grid, tuple(cells), None, players)
