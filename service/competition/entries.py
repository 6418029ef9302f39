"""Entering a tournament, and leaving it."""

from dataclasses import replace
from hmac import compare_digest
from itertools import count

from service.competition.tournament import Entrant, Overview, Stage, System, Tournament
from service.game import errors
from tictactoe.errors import InvalidRequest, quoted
from tictactoe.rules.marks import LONGEST_NAME, mark_key

MOST_ENTRANTS = {System.SWISS: 256, System.ROUND_ROBIN: 64}


def require_organiser(tournament: Overview, session: str) -> None:
    if session != tournament.organiser:
        raise errors.NotTheOrganiser("Only the session that made this tournament can do that.")


def enter_by_invite(tournament: Tournament, invite: str, session: str, name: str | None) -> Tournament:
    if not compare_digest(tournament.invite.encode(), invite.encode()):
        raise errors.InvalidInvite("That invite is not for this tournament: ask its organiser for the link.")
    if entrant := tournament.entrant(session):
        if entrant.withdrawn:
            raise errors.TournamentClosed("You have withdrawn from this tournament: only its organiser can enter you.")
        return tournament
    _require_open_to(tournament, session)
    if name is None:
        raise InvalidRequest("'name' is required, since your session has none.", "name")
    if _is_taken(tournament, name):
        raise errors.NameTaken(f"Somebody has entered as {quoted(name)} already: choose another name.")
    return _with_entrants(tournament, *tournament.entrants, Entrant(session, name))


def enter_by_organiser(tournament: Tournament, session: str, name: str | None) -> Tournament:
    entrant = tournament.entrant(session)
    if entrant and not entrant.withdrawn:
        return tournament
    _require_open_to(tournament, session)
    if entrant:
        return _with_entrant(tournament, session, entrant._replace(withdrawn=False))
    if name and _is_taken(tournament, name):
        numbered = (f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}" for number in count(2))
        name = next(each for each in numbered if not _is_taken(tournament, each))
    return _with_entrants(tournament, *tournament.entrants, Entrant(session, name))


def withdraw(tournament: Tournament, session: str) -> Tournament:
    """Before the start, it is as if the session had never entered. After the end, nothing changes."""
    entrant = tournament.entrant(session)
    if entrant is None or entrant.withdrawn or tournament.stage is Stage.FINISHED:
        return tournament
    if tournament.stage is Stage.OPEN:
        return _with_entrants(tournament, *(other for other in tournament.entrants if other is not entrant))
    return _with_entrant(tournament, session, entrant._replace(withdrawn=True))


def anonymised(tournament: Tournament, session: str, alias: str) -> Tournament:
    """With a made-up id in the place of a session that is being erased."""
    if tournament.organiser == session:  # nobody is left to start its rounds
        tournament = replace(tournament, organiser=alias, auto_advance=True)
    if entrant := tournament.entrant(session):
        tournament = _with_entrant(tournament, session, Entrant(alias, None, entrant.withdrawn))
    pairings = [
        each._replace(
            first=alias if each.first == session else each.first,
            second=alias if each.second == session else each.second,
        )
        for each in tournament.pairings
    ]
    return replace(tournament, pairings=tuple(pairings))


def _require_open_to(tournament: Tournament, session: str) -> None:
    system = tournament.terms.system
    if tournament.stage is Stage.FINISHED:
        raise errors.TournamentClosed("This tournament is over.")
    if tournament.stage is Stage.RUNNING and system is System.ROUND_ROBIN:
        raise errors.TournamentClosed("This round robin has started, and only a Swiss takes late entries.")
    if tournament.stage is Stage.RUNNING and tournament.round == tournament.rounds:
        raise errors.TournamentClosed("This tournament is in its last round, so there is none left to enter.")
    if len(tournament.entrants) >= MOST_ENTRANTS[system] and not tournament.entrant(session):
        raise errors.TournamentClosed(f"This tournament is full: it has {MOST_ENTRANTS[system]} entrants.")


def _is_taken(tournament: Tournament, name: str) -> bool:
    key = mark_key(name)
    return any(entrant.name and mark_key(entrant.name) == key for entrant in tournament.entrants)


def _with_entrant(tournament: Tournament, session: str, new: Entrant) -> Tournament:
    return replace(tournament, entrants=tuple(new if old.session == session else old for old in tournament.entrants))


def _with_entrants(tournament: Tournament, *entrants: Entrant) -> Tournament:
    size = len(entrants)
    rounds = tournament.terms.rounds or (size - 1 + size % 2 if size > 1 else 0)
    return replace(tournament, entrants=entrants, entrant_count=size, rounds=rounds)
