"""The choices of swap2: a mark to play as, or two more stones."""

from dataclasses import replace

from service.game import errors
from service.game.actions import played_on, require_acting, require_playing
from service.game.game import DrawOffer, Game
from service.game.setup import exchanged
from tictactoe.rules.marks import mark_key, seat_of
from tictactoe.rules.swap2 import Choice, Stage


def choose(game: Game, session: str, wanted: str) -> Game:
    require_playing(game)
    stage = game.opening_stage
    if stage is None or not stage.is_choice:
        why = game.message if stage else "The opening is over" if game.setup.opening else "This game has no opening"
        raise errors.NoChoice(f"No choice is due. {why}.")
    require_acting(game, session)
    adds = mark_key(wanted) == Choice.ADD_TWO
    if adds and stage is Stage.CHOOSE:
        raise errors.NoChoice(f"Two stones have been added already: choose {' or '.join(game.marks)}.")
    return with_choice(played_on(game, session), None if adds else seat_of(wanted, game.marks, "choice"))


def with_choice(game: Game, seat: int | None) -> Game:
    """Whoever is to act takes that seat, or with None adds two stones. `timing` moves the clocks along."""
    choice = Choice.ADD_TWO if seat is None else Choice.STAY if seat == game.to_act else Choice.SWAP
    game = replace(game, choices=(*game.choices, choice))
    if choice is not Choice.SWAP:
        return game
    offer = game.draw_offer
    return replace(
        game,
        players=exchanged(game.players),
        draw_offer=offer and DrawOffer(1 - offer.by, _others(offer.accepted)),
        offers_used=_others(game.offers_used),
    )


def _others(seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(1 - seat for seat in seats))
