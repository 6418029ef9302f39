"""Clocks and deadlines: what a change costs, when the next is due, and what happens if it does not come."""

from service.game.game import Clocks, Game, Millis, Summary, changed
from service.game.setup import Kind
from service.game.standing import EndDetail, Ending, EndReason, Status, opponent_of

FIRST_MOVE_SECONDS = 120
MATCH_SECONDS = 60


def clocks_after(game: Game, before: Game | None, asked_at: Millis) -> Clocks | None:
    """The clocks once the turn that `before` was in is paid for, if the change ends that turn."""
    clock = game.setup.clock
    if clock is None:
        return None
    if before is None or before.clocks is None or before.resets != game.resets:
        return Clocks(tuple(None if player.kind is Kind.BOT else clock.seconds * 1000 for player in game.players))
    seat, (all_left, started) = before.standing.turn, before.clocks
    if seat is None or before.deadline is None or (left := all_left[seat]) is None or _is_same_turn(game, before):
        return before.clocks
    if seat in started:
        # By the deadline, since that is where time is given back after an outage.
        left = max(0, min(left, before.deadline - asked_at))
    if game.history.has_new_moves_since(before.history):
        left += clock.increment * 1000
        started = tuple(sorted({*started, seat}))
    return Clocks((*all_left[:seat], left, *all_left[seat + 1 :]), started)


def deadline_after(game: Game, before: Game | None, clocks: Clocks | None, now: Millis) -> Millis | None:
    setup, seat = game.setup, game.standing.turn
    if game.seek:
        return now + MATCH_SECONDS * 1000
    if before and before.deadline and _is_same_turn(game, before):
        return before.deadline
    if game.status is Status.WAITING:
        seconds = setup.join_seconds
    elif seat is None:
        seconds = None
    elif clocks is None:
        seconds = setup.move_seconds
    elif (left := clocks.left_ms[seat]) is None:
        seconds = None
    elif seat in clocks.started:
        return now + left
    else:
        seconds = setup.join_seconds or FIRST_MOVE_SECONDS
    return None if seconds is None else now + seconds * 1000


def pauses_in_outages(game: Summary) -> bool:
    """Whether its deadline counts only the time during which a server is up. The others go by the calendar."""
    return game.deadline is not None and not game.seek and (game.clocks is not None or game.status is Status.WAITING)


def time_out(game: Game) -> Game:
    seat, count = game.standing.turn, len(game.players)
    if seat is None:
        ending = _no_show([seat for seat, player in enumerate(game.players) if not player.joined], count)
    elif game.clocks and seat not in game.clocks.started:
        ending = _no_show([seat], count)
    else:
        other = opponent_of(seat, count)
        ending = Ending(EndReason.TIMEOUT, seat, other if other is None or game.position.can_make_line(other) else None)
    return changed(game, ending=ending, proposal=None)


def _no_show(absent: list[int], player_count: int) -> Ending:
    winner = opponent_of(absent[0], player_count) if len(absent) == 1 else None
    return Ending(EndReason.TIMEOUT, absent[0], winner, EndDetail.NO_SHOW, tuple(absent))


def _is_same_turn(game: Game, before: Game) -> bool:
    return game.status is before.status and game.has_board_of(before)
