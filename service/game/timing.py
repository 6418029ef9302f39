"""Clocks and deadlines: what a change costs, when the next is due, and what happens if it does not come."""

from dataclasses import replace

from service.game.game import Clocks, Game, Millis, Summary
from service.game.setup import Kind, Setup
from tictactoe.rules.standing import Ending, EndReason, Status, no_show_of, opponent_of

FIRST_MOVE_SECONDS = 120
MATCH_SECONDS = 60


def clocks_after(game: Game, before: Game | None, asked_at: Millis) -> Clocks | None:
    """The clocks once the turn that `before` was in is paid for, if the change ends that turn.

    A move earns the increment while it is on the board, unless the game was created with it. A choice earns none.
    """
    clock = game.setup.clock
    if clock is None:
        return None
    if before is None or before.clocks is None or before.resets != game.resets:
        return Clocks(tuple(None if player.kind is Kind.BOT else clock.seconds * 1000 for player in game.players))
    if is_same_turn(game, before):
        return before.clocks
    seat, all_left, started = before.to_act, list(before.clocks.left_ms), before.clocks.started
    if seat in started and before.deadline is not None and (left := all_left[seat]) is not None:
        # By the deadline, since that is where time is given back after an outage.
        all_left[seat] = max(0, min(left, before.deadline - asked_at))
    if seat is not None and (stage := before.opening_stage) and stage.is_choice and not game.ending:
        earned, started = [], tuple(sorted({*started, seat}))
    elif seat is not None and game.history.has_new_moves_since(before.history):
        earned, started = [(seat, 1)], tuple(sorted({*started, seat}))
    else:
        undone, redone = range(game.played, before.played), range(before.played, game.played)
        timed = (index for index in undone or redone if before.moment_of(index) is not None)
        earned = [(game.seat_of_move(index), -1 if undone else 1) for index in timed]
    for earner, sign in earned:
        if (left := all_left[earner]) is not None:
            all_left[earner] = left + sign * clock.increment * 1000
    if game.is_swapped != before.is_swapped:
        return Clocks(tuple(reversed(all_left)), tuple(sorted(1 - each for each in started)))
    return Clocks(tuple(all_left), started)


def deadline_after(game: Game, before: Game | None, clocks: Clocks | None, now: Millis) -> Millis | None:
    setup, seat = game.setup, game.to_act
    if game.seek:
        return now + match_seconds(setup) * 1000
    if before and before.deadline and is_same_turn(game, before):
        return before.deadline
    if game.status is Status.WAITING:
        seconds = setup.join_seconds
    elif seat is None or game.players[seat].kind is Kind.BOT:
        seconds = None
    elif clocks is None:
        seconds = setup.move_seconds
    elif (left := clocks.left_ms[seat]) is None:
        seconds = None
    elif seat in clocks.started:
        return now + max(left, 0)
    else:
        seconds = setup.join_seconds or FIRST_MOVE_SECONDS
    return None if seconds is None else now + seconds * 1000


def is_clock_running(game: Summary) -> bool:
    """Whether the time that passes is charged to the player to act. A first move is free."""
    return game.clocks is not None and game.to_act in game.clocks.started and game.deadline is not None


def match_seconds(setup: Setup) -> int:
    """How long a match waits for its second player."""
    return max(MATCH_SECONDS, setup.move_seconds or 0)


def pauses_in_outages(game: Summary) -> bool:
    """Nobody loses by the end of a match's wait."""
    return game.deadline is not None and not game.seek


def resumed(game: Game, stalled_at: Millis, now: Millis) -> Game:
    """With the time given back in which it could not be stored. Its last change shows that it could be until then."""
    since = max(stalled_at, game.updated_at)
    if game.deadline is None or game.deadline <= since or game.seek:
        return game
    return replace(game, deadline=game.deadline + max(now - since, 0), version=game.version + 1, updated_at=now)


def time_out(game: Game) -> Game:
    seat, count, leavers = game.to_act, len(game.players), game.leavers
    if seat is None:
        ending = no_show_of([seat for seat, player in enumerate(game.players) if not player.joined], count)
        if not game.has_organiser:  # or challenges that run out at once would fill a stranger's list
            leavers = (*leavers, *(player.challenged for player in game.players if player.challenged))
    elif game.clocks and seat not in game.clocks.started:
        ending = no_show_of([seat], count)
    else:
        other = opponent_of(seat, count)
        ending = Ending(EndReason.TIMEOUT, seat, other if other is None or game.position.can_win(other) else None)
    return replace(game, ending=ending, proposal=None, leavers=leavers)


def is_same_turn(game: Game, before: Game) -> bool:
    return game.status is before.status and game.has_board_of(before)
