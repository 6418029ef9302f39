"""Clubs and their members. One that has ended keeps only its id, so that its pool stays closed."""

from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, exists, insert, literal_column, null, select, update

from service.competition.club import Club, Member, pool_of
from service.storage.statement import Statement, given
from service.storage.store import Store
from service.storage.tables import club_members, club_tournaments, clubs, games, memberships, tournaments
from service.storage.write import Step, Write

_next_version = clubs.c.version + literal_column("1")
_this_club = clubs.c.id == bindparam("club")
_is_running = and_(_this_club, clubs.c.owner.is_not(None))
_of_club = club_members.c.club_id == bindparam("club")
_of_session = club_members.c.session_id == bindparam("session")

_LOAD = Statement(select(*clubs.c["id", "name", "owner", "invite", "version"]).where(_is_running))
_MEMBERS = Statement(
    select(*club_members.c["session_id", "name", "has_own_name"]).where(_of_club).order_by(club_members.c.joined_in)
)
_ROLE = Statement(select(clubs.c.owner, exists().where(_of_club, _of_session)).where(_this_club))
_OF_SESSION = Statement(
    select(*clubs.c["id", "name", "owner"], club_members.c.name)
    .join_from(club_members, clubs)
    .where(_of_session)
    .order_by(clubs.c.name, clubs.c.id)
)
_GAMES = Statement(
    select(games.c.id)
    .join_from(memberships, games)
    .where(memberships.c.session_id == bindparam("session"), games.c.setup.like(bindparam("pattern")))
)

_ADD = Statement(insert(clubs).values(given("id", "name", "owner", "invite", "version")).inline())
_CHANGE = Statement(
    update(clubs).where(_is_running, clubs.c.version == bindparam("seen")).values(version=_next_version),
    must_match=True,
)
_REPLACE_INVITE = Statement(update(clubs).where(_is_running).values(version=_next_version, **given("invite")))
_END = Statement(update(clubs).where(_this_club).values(name=null(), owner=null(), invite=null()))
_ADD_MEMBER = Statement(
    insert(club_members)
    .values(club_id=bindparam("club"), session_id=bindparam("session"), **given("name", "has_own_name", "joined_in"))
    .inline()
)
_RENAME_MEMBER = Statement(update(club_members).where(_of_club, _of_session).values(given("name", "has_own_name")))
_REMOVE_NAME = Statement(
    update(club_members)
    .where(
        _of_session, (club_members.c.has_own_name == literal_column("1")) | (club_members.c.name == bindparam("old"))
    )
    .values(name=null())
)
_HOLD_MEMBER = Statement(
    update(club_members).where(_of_club, _of_session).values(joined_in=club_members.c.joined_in), must_match=True
)
_REMOVE_MEMBER = Statement(delete(club_members).where(_of_club, _of_session))
_REMOVE_MEMBERS = Statement(delete(club_members).where(_of_club))
_ADD_TOURNAMENT = Statement(
    insert(club_tournaments).from_select(
        ["club_id", "tournament_number"],
        select(bindparam("club"), tournaments.c.number).where(tournaments.c.id == bindparam("tournament")),
    )
)


class Role(NamedTuple):
    is_member: bool
    is_owner: bool


class OwnClub(NamedTuple):
    id: str
    name: str
    owner: str
    member_name: str | None


async def load(store: Store, club_id: str) -> Club | None:
    """The members are read last, so they are no older than its version."""
    for row in await store.fetch(_LOAD, club=club_id):
        return Club(*row)._replace(members=[Member(*each) for each in await store.scan(_MEMBERS, club=club_id)])
    return None


async def role(store: Store, club_id: str, session: str | None) -> Role | None:
    """None if there never was such a club."""
    for owner, is_member in await store.fetch(_ROLE, club=club_id, session=session):
        return Role(bool(is_member), owner is not None and owner == session)
    return None


async def of_session(store: Store, session: str) -> list[OwnClub]:
    return [OwnClub(*row) for row in await store.fetch(_OF_SESSION, session=session)]


async def games_of(store: Store, club_id: str, session: str) -> list[str]:
    """The session's games in the club's pool, and any whose set-up only mentions that."""
    return [game_id for (game_id,) in await store.scan(_GAMES, session=session, pattern=f"%{pool_of(club_id)}%")]


def add(club: Club, owner: Member) -> Write:
    return Write([Step(_ADD, club._asdict()), _member_step(_ADD_MEMBER, club._replace(version=0), owner)])


def admit(club: Club, member: Member) -> Write:
    """Or renames. Refused if the club has gained a member or a name, changed its invite or ended since it was read."""
    step = _member_step(_RENAME_MEMBER if club.member(member.session) else _ADD_MEMBER, club, member)
    return Write([Step(_CHANGE, {"club": club.id, "seen": club.version}, club.id), step])


def while_member(club_id: str, session: str) -> Write:
    """Changes nothing, and is refused unless the session is still a member."""
    return Write([Step(_HOLD_MEMBER, {"club": club_id, "session": session}, club_id + session)])


def remove_member(club_id: str, session: str) -> Write:
    return Write([Step(_REMOVE_MEMBER, {"club": club_id, "session": session}, club_id + session)])


def remove_name(session: str, name: str) -> Write:
    """In every club where the session goes by it, or by one that it had before."""
    return Write([Step(_REMOVE_NAME, {"session": session, "old": name}, session)])


def replace_invite(club_id: str, invite: str) -> Write:
    return Write([Step(_REPLACE_INVITE, {"club": club_id, "invite": invite}, club_id)])


def end(club_id: str) -> Write:
    return Write([Step(_END, {"club": club_id}, club_id), Step(_REMOVE_MEMBERS, {"club": club_id}, club_id)])


def add_tournament(club_id: str, tournament_id: str) -> Write:
    return Write([Step(_ADD_TOURNAMENT, {"club": club_id, "tournament": tournament_id})])


def _member_step(statement: Statement, club: Club, member: Member) -> Step:
    row = {**member._asdict(), "has_own_name": int(member.has_own_name), "club": club.id, "joined_in": club.version}
    return Step(statement, row, club.id + member.session)
