"""Undo, redo and rematch: done at once in one session's game, and by proposal and consent in a shared one.

`fresh_id` names whatever the call brings about: a proposal, or the game of a rematch.
"""

from dataclasses import replace

from service.game import actions, errors
from service.game.game import Action, Game, Proposal, Summary
from tictactoe.errors import GameOver, quoted


def ask(game: Game, session: str, action: Action, fresh_id: str, to: int | None = None) -> Game:
    cursor = require_askable(game, session, action, to)
    if game.proposal:  # of a rematch, which this accepts, or leaves as it is for its proposer
        return accept(game, session, game.proposal.id, fresh_id)
    if not game.is_shared:
        return _carry_out(game, cursor, fresh_id)
    others = tuple(seat for seat, player in enumerate(game.players) if player.session not in (None, session))
    return replace(game, proposal=Proposal(fresh_id, action, game.seats_of(session)[0], others, cursor))


def require_askable(game: Summary, session: str, action: Action, to: int | None = None) -> int | None:
    """For an undo or a redo, how many moves it leaves. Nobody is asked to agree to what cannot be done."""
    if action is Action.REMATCH:
        actions.require_played_out(game)
    else:
        actions.require_rewindable(game)
    if proposal := game.proposal:
        if proposal.action is action is Action.REMATCH:
            return None
        raise errors.ProposalOpen(
            f"The {proposal.action} that {game.players[proposal.by].mark} proposed is still open: "
            "accept, decline or withdraw it first."
        )
    cursor = None
    if action is not Action.REMATCH:
        cursor = actions.undo_cursor(game, session, to) if action is Action.UNDO else actions.redo_cursor(game, to)
    for player in game.players if game.leavers else ():
        if player.session != session and player.session in game.leavers:
            raise GameOver(f"{player.label} has left this game, and would not see the request: challenge them anew.")
    return cursor


def accept(game: Game, session: str, proposal_id: str, fresh_id: str) -> Game:
    proposal = _open_proposal(game, proposal_id)
    waiting_for = tuple(seat for seat in proposal.waiting_for if game.players[seat].session != session)
    if waiting_for == proposal.waiting_for:
        return game
    if waiting_for:
        return replace(game, proposal=proposal._replace(waiting_for=waiting_for))
    return _carry_out(game, proposal.to, fresh_id)


def decline(game: Game, proposal_id: str) -> Game:
    _open_proposal(game, proposal_id)
    return replace(game, proposal=None)


def _carry_out(game: Game, cursor: int | None, fresh_id: str) -> Game:
    return replace(game, rematch_id=fresh_id, proposal=None) if cursor is None else actions.rewound(game, cursor)


def _open_proposal(game: Game, proposal_id: str) -> Proposal:
    if game.proposal is None or game.proposal.id != proposal_id:
        raise errors.NoProposal(
            f"The proposal {quoted(proposal_id)} is not open: read the game to see whether another is."
        )
    return game.proposal
