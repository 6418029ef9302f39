"""Entering a tournament, and leaving it."""

from dataclasses import replace
from hmac import compare_digest
from itertools import chain, count

from service.competition.tournament import Entrant, Overview, Pairing, Part, Stage, System, Tournament
from service.game import errors
from tictactoe.errors import InvalidRequest, quoted
from tictactoe.rules.marks import LONGEST_NAME, mark_key
from tictactoe.rules.strategy import Level

MOST_ENTRANTS = {System.SWISS: 256, System.ROUND_ROBIN: 64}


def require_organiser(tournament: Overview, session: str) -> None:
    if session != tournament.organiser:
        raise errors.NotTheOrganiser("Only the session that made this tournament can do that.")


def enter_by_invite(
    tournament: Tournament, invite: str | None, session: str, name: str | None, own_name: str | None
) -> Tournament:
    """An entrant needs no invite to enter again, which ends its pause and mends its name."""
    entrant = tournament.entrant(session)
    if invite is None and entrant is None:
        raise InvalidRequest("A new entry needs an invite or, from the organiser, a session_id or a level.", "invite")
    if invite is not None and not compare_digest(tournament.invite.encode(), invite.encode()):
        raise errors.InvalidInvite("That invite is not for this tournament: ask its organiser for the link.")
    if entrant and entrant.withdrawn:
        raise errors.TournamentClosed("You have withdrawn from this tournament: only its organiser can enter you.")
    if entrant is None:
        _require_open_to(tournament, session)
        if not (name or own_name):
            raise InvalidRequest("'name' is required, since your session has none.", "name")
    wanted = name or (entrant.name if entrant else own_name)
    if wanted and mark_key(wanted) in _names_of_others(tournament, session):
        raise errors.NameTaken(f"Somebody has entered as {quoted(wanted)} already: choose another name.")
    return _entered(tournament, session, name, own_name)


def enter_by_organiser(
    tournament: Tournament, session: str, name: str | None, own_name: str | None = None, level: Level | None = None
) -> Tournament:
    entrant = tournament.entrant(session)
    if entrant is None or entrant.withdrawn:
        _require_open_to(tournament, session)
    return _entered(tournament, session, name, own_name, level)


def withdraw(tournament: Tournament, session: str) -> Tournament:
    """Before the start, it is as if the session had never entered. After the end, nothing changes."""
    entrant = tournament.entrant(session)
    if entrant is None or entrant.withdrawn or tournament.stage is Stage.FINISHED:
        return tournament
    if tournament.stage is Stage.OPEN:
        return _with_entrants(tournament, *(other for other in tournament.entrants if other is not entrant))
    played = sum(sitting.parts.count(Part.PLAYED) for sitting in tournament.sittings_of(session) if sitting)
    games = (len(tournament.entrants) - 1) * tournament.terms.games_per_pairing
    struck = tournament.terms.system is System.ROUND_ROBIN and 2 * played < games
    return _with_entrant(tournament, session, entrant._replace(withdrawn=True, struck=struck))


def renamed(tournament: Tournament, session: str, own_name: str | None) -> Tournament:
    """An entrant's name follows its session's, if it came from there."""
    entrant = tournament.entrant(session)
    if entrant is None or not entrant.has_own_name:
        return tournament
    name = _free_name(tournament, own_name, session)
    return tournament if name == entrant.name else _with_entrant(tournament, session, entrant._replace(name=name))


def anonymised(tournament: Tournament, session: str, alias: str) -> Tournament:
    """With a made-up id in the place of a session that is being erased. The results are renamed as it is stored."""
    if tournament.organiser == session:  # nobody is left to start its rounds
        tournament = replace(tournament, organiser=alias, auto_advance=True)
    if entrant := tournament.entrant(session):
        tournament = _with_entrant(tournament, session, entrant._replace(session=alias, name=None))

    def without_it(pairing: Pairing) -> Pairing:
        first, second, games = pairing
        return Pairing(alias if first == session else first, alias if second == session else second, games)

    schedule = [replace(each, pairings=tuple(map(without_it, each.pairings))) for each in tournament.schedule]
    return replace(tournament, schedule=tuple(schedule))


def _entered(
    tournament: Tournament, session: str, name: str | None, own_name: str | None, level: Level | None = None
) -> Tournament:
    if not (old := tournament.entrant(session)):
        name, has_own_name = _free_name(tournament, name or own_name, session), not level and name in (None, own_name)
        new = Entrant(session, name, entered_after=tournament.round, level=level, has_own_name=has_own_name)
        return _with_entrants(tournament, *tournament.entrants, new)
    new = old
    if old.withdrawn or tournament.is_paused(old):
        _require_open_to(tournament, session)
        new = new._replace(withdrawn=False, entered_after=tournament.round)
    if name and name != old.name:
        new = new._replace(name=_free_name(tournament, name, session), has_own_name=name == own_name)
    return tournament if new is old else _with_entrant(tournament, session, new)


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


def _names_of_others(tournament: Tournament, session: str) -> set[str]:
    return {mark_key(other.name) for other in tournament.entrants if other.name and other.session != session}


def _free_name(tournament: Tournament, name: str | None, session: str) -> str | None:
    """With a number after it, if another entrant has it."""
    if not name:
        return None
    taken = _names_of_others(tournament, session)
    numbered = (f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if mark_key(each) not in taken)


def _with_entrant(tournament: Tournament, session: str, new: Entrant) -> Tournament:
    return replace(tournament, entrants=tuple(new if old.session == session else old for old in tournament.entrants))


def _with_entrants(tournament: Tournament, *entrants: Entrant) -> Tournament:
    size = len(entrants)
    rounds = tournament.terms.rounds or (size - 1 + size % 2 if size > 1 else 0)
    return replace(tournament, entrants=entrants, entrant_count=size, rounds=rounds)
