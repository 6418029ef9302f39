"""A game as SGF, with its notes as variations and comments. What SGF has no place for goes in private properties."""

from string import ascii_lowercase

from tictactoe.records import header, notes
from tictactoe.records.opening import words_of
from tictactoe.records.record import GameRecord
from tictactoe.records.rules import RULE_NAMES
from tictactoe.records.sgf_results import result_in, result_text
from tictactoe.records.sgf_tree import ANY_MOVE, SIDES, sgf_grammar
from tictactoe.rules import variants
from tictactoe.rules.grid import Grid
from tictactoe.rules.marks import DEFAULT_MARKS
from tictactoe.rules.standing import Status

_Properties = dict[str, list[str]]
_Step = tuple[int, _Properties, notes.Node]
"""A node, after its ply and the properties that lead to it."""


def write(game: GameRecord) -> str:
    """Of more than two players, only this library can read the moves."""
    grid, count = game.grid, len(game.players)
    stones = game.cells[: game.setup_moves]
    # Set-up stones have no order for a note to refer to.
    if count > 2 or any(line.moves[: len(stones)] != stones for line in game.notes):
        stones = ()
    has_white_begun = bool(stones) and game.marks == ("O", "X") and grid.variant != "renju"
    sides = (ANY_MOVE,) * count if count > 2 else SIDES[::-1] if has_white_begun else SIDES
    size = str(grid.rows) if grid.rows == grid.columns else f"{grid.columns}:{grid.rows}"
    facts = {"FF": "4", "GM": "4", "CA": "UTF-8", "SZ": size, "RU": RULE_NAMES[grid.variant]}
    facts |= {"DT": str(game.played_on or ""), "EV": game.event or ""}
    facts |= {"HEADER": header.line_of(header.facts_of(game))} if count > 2 else _facts_of_two(game, sides)
    if stones:
        facts["PL"] = sides[len(stones) % 2]
    elif game.setup_moves:
        facts["SETUPMOVES"] = str(game.setup_moves)
    root = {name: [value] for name, value in facts.items() if value}
    start = end = notes.Node.tree_of([notes.Line(game.cells), *game.notes])
    for ply, cell in enumerate(game.cells):
        end = end.children[cell]
        if ply < len(stones):
            root.setdefault(f"A{sides[ply % 2]}", []).append(_point(grid, cell))
            start = end

    def after(step: _Step) -> list[_Step]:
        ply, _, node = step
        side = sides[ply % count]
        steps = [(ply + 1, {side: [_point(grid, cell)]}, child) for cell, child in node.children.items()]
        # The first variation is the game, so a line that goes on after its end must not come first.
        return [(ply, {}, notes.Node()), *steps] if node is end and steps else steps

    tree = sgf_grammar.make_coarse_game_tree((len(stones), root, start), after, _escaped)
    return str(sgf_grammar.serialise_game_tree(tree).decode())


def _facts_of_two(game: GameRecord, sides: tuple[str, ...]) -> dict[str, str]:
    grid, flip = game.grid, sides != SIDES
    facts = {f"P{side}": player.name or "" for side, player in zip(sides, game.players, strict=True)}
    if game.standing.status is Status.FINISHED:
        facts["RE"] = result_text(game.standing, flip)
    if grid != variants.named(grid.variant).grid(grid.rows, grid.columns):
        facts["WINLENGTH"] = str(grid.win_length)
    if game.marks != tuple(DEFAULT_MARKS[:2]) and not flip:
        facts |= {f"MARK{side}": mark for side, mark in zip(sides, game.marks, strict=True)}
    facts["SWAPOPENING"] = ",".join(words_of(game.opening, game.choices))
    if game.ending and game.ending != result_in(facts["RE"], flip)[0]:
        facts["ENDING"] = header.line_of(header.facts_of_ending(game.ending, SIDES))
    if game.ending and game.position.is_over:
        facts["OVERRULED"] = "1"
    return facts


def _point(grid: Grid, cell: int) -> str:
    row, column = grid.row_and_column(cell)
    return ascii_lowercase[column] + ascii_lowercase[row]


def _escaped(step: _Step) -> dict[str, list[bytes]]:
    _, properties, node = step
    if node.comment:
        properties = properties | {"C": [node.comment]}
    return {name: [sgf_grammar.escape_text(value.encode()) for value in values] for name, values in properties.items()}
