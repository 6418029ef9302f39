"""Undo, redo and rematch: done at once in one session's game, and by proposal and consent in a shared one.

`fresh_id` names whatever the call brings about: a proposal, or the game of a rematch.
"""

from dataclasses import replace

from service.game import actions, errors
from service.game.game import Action, Game, Proposal, Summary
from service.game.setup import Player
from tictactoe.errors import GameOver, quoted
from tictactoe.rules.standing import Status


def ask(game: Game, session: str, action: Action, fresh_id: str) -> Game:
    if action is Action.REMATCH:
        actions.require_played_out(game)
    else:
        actions.require_rewindable(game)

    if proposal := game.proposal:
        if proposal.action is action is Action.REMATCH:
            return accept(game, session, proposal.id, fresh_id)  # which changes nothing for its proposer
        raise errors.ProposalOpen(
            f"The {proposal.action} that {game.players[proposal.by].mark} proposed is still open: "
            "accept, decline or withdraw it first."
        )

    # Worked out even for a proposal, so that nobody is asked to agree to what cannot be done.
    done = _carry_out(game, session, action, fresh_id)
    if not game.is_shared:
        return done
    if leaver := _other_who_left(game, session):
        raise GameOver(f"{leaver.label} has left this game, and would not see the request: challenge them anew.")
    others = tuple(seat for seat, player in enumerate(game.players) if player.session not in (None, session))
    return replace(game, proposal=Proposal(fresh_id, action, game.seats_of(session)[0], others))


def accept(game: Game, session: str, proposal_id: str, fresh_id: str) -> Game:
    proposal = _open_proposal(game, proposal_id)
    waiting_for = tuple(seat for seat in proposal.waiting_for if game.players[seat].session != session)
    if waiting_for == proposal.waiting_for:
        return game
    if waiting_for:
        return replace(game, proposal=proposal._replace(waiting_for=waiting_for))
    if proposal.action is not Action.REMATCH:
        actions.require_rewindable(game)  # an older release may have let it be proposed
    proposer = game.players[proposal.by].session
    assert proposer is not None
    return _carry_out(replace(game, proposal=None), proposer, proposal.action, fresh_id)


def decline(game: Game, proposal_id: str) -> Game:
    _open_proposal(game, proposal_id)
    return replace(game, proposal=None)


def can_undo_and_redo(game: Summary, session: str | None) -> tuple[bool, bool]:
    """Whether this session's undo, and its redo, would be done or proposed rather than refused."""
    if session is None or game.proposal or game.ending or not game.setup.allow_undo or game.status is Status.WAITING:
        return False, False
    if not game.is_run_by(session) or actions.is_sealed(game) or _other_who_left(game, session):
        return False, False
    return actions.undo_cursor(game, session) is not None, actions.redo_cursor(game) is not None


def _other_who_left(game: Summary, session: str) -> Player | None:
    for player in game.players if game.leavers else ():
        if player.session != session and player.session in game.leavers:
            return player
    return None


def _carry_out(game: Game, session: str, action: Action, fresh_id: str) -> Game:
    match action:
        case Action.UNDO:
            return actions.undo(game, session)
        case Action.REDO:
            return actions.redo(game)
        case Action.REMATCH:
            return replace(game, rematch_id=fresh_id)


def _open_proposal(game: Game, proposal_id: str) -> Proposal:
    if game.proposal is None or game.proposal.id != proposal_id:
        raise errors.NoProposal(
            f"The proposal {quoted(proposal_id)} is not open: read the game to see whether another is."
        )
    return game.proposal
