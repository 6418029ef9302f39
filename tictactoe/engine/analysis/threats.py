"""Wins within two moves, which a person can see on the board and which need no search."""

from tictactoe.engine.lazy import lazy_property
from tictactoe.engine.tactics import Survey
from tictactoe.rules.position import Position


class Threats:
    def __init__(self, position: Position, survey: Survey | None = None) -> None:
        self.position = position
        survey = survey or Survey(position)
        is_open = not position.is_over
        self.wins = survey.win() if is_open else []
        """Where the player to move completes a line."""
        self.against = survey.winning_cells(survey.rivals()[0]) if is_open else []
        """Where the next player would."""
        self.blocks = survey.playable(self.against)

    @lazy_property
    def quick_win(self) -> tuple[int, ...]:
        """The play by which the player to move wins within two moves (one, among three or more players), if any."""
        position = self.position
        if self.wins or position.is_over or position.player_count > 2 or len(self.against) > 1:
            return tuple(self.wins[:1])
        # Where marks drop, one threat is enough if its block opens the next.
        cells = position.legal_cells() if position.variant.marks_drop else Survey(position).fork()
        for cell in cells:
            after = Threats(position.play(cell))
            if after.against and (rest := after.quick_loss):
                return cell, *rest
        return ()

    @lazy_property
    def quick_loss(self) -> tuple[int, ...]:
        """Of two players: a move and the reply that wins, if every move has such a reply."""
        position, line = self.position, tuple[int, ...]()
        if self.wins or position.is_over:
            return ()
        # If there is a threat, any move but a block leaves it standing.
        for cell in self.blocks or position.legal_cells()[: 1 if self.against else None]:
            if not (wins := Threats(position.play(cell)).wins):
                return ()
            line = line or (cell, wins[0])
        return line

    @lazy_property
    def threat(self) -> tuple[int, ...]:
        """The next player's quick win, if the player to move could pass."""
        turn = (self.position.turn + 1) % self.position.player_count
        return Threats(self.position._replace(turn=turn)).quick_win

    @lazy_property
    def defences(self) -> list[int]:
        """The moves that put an end to the threat. A four that only puts it off is none."""
        position = self.position
        if self.against or not self.threat:
            return self.blocks if len(self.against) == 1 else []
        survey = Survey(position)
        cells, owners, lacks = survey.open
        near = cells[:, (lacks == 2) & (owners == 2 - position.turn)]
        candidates = survey.legal if position.variant.marks_drop else sorted({*near.ravel().tolist()} & {*survey.legal})

        def defends(cell: int) -> bool:
            after = position.play(cell)
            return not Threats(after).quick_win and (position.variant.marks_drop or not Survey(after).fork())

        scores = survey.scores()
        return sorted(filter(defends, candidates), key=lambda cell: -scores[cell])
