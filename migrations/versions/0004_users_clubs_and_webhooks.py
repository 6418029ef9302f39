"""Users, clubs, webhooks and notes; and every game in one format.

A column is renamed in each table whose meaning changes, so that a server of the last release that still runs fails
there, and writes nothing.
"""

import json
import math
import secrets
import unicodedata
from itertools import product
from typing import Any

import orjson
import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

Json = dict[str, Any]


def upgrade() -> None:
    add_ways_in()
    rename_what_changes_meaning()
    extend_ratings()
    extend_games()
    rewrite_games()
    add_clubs()
    add_study()
    make_games_searchable()
    add_webhook_events()
    split_tournaments()


def rename_what_changes_meaning() -> None:
    op.execute("ALTER TABLE games RENAME COLUMN wish TO seek")
    op.drop_index("games_by_wish")
    op.create_index("games_by_seek", "games", ["seek"], unique=True, **where_set("seek"))
    op.execute("ALTER TABLE tokens RENAME COLUMN hash TO token_hash")
    op.execute("ALTER TABLE heartbeat RENAME COLUMN id TO single")
    op.execute("ALTER TABLE ratings RENAME COLUMN lower_bound TO low_estimate")


def extend_ratings() -> None:
    op.drop_index("ratings_by_rank")
    op.add_column("ratings", sa.Column("established", sa.Integer, nullable=False, server_default="0"))
    op.add_column("ratings", sa.Column("version", sa.BigInteger, nullable=False, server_default="1"))
    op.execute("UPDATE ratings SET established = 1 WHERE deviation <= 110")
    op.execute("UPDATE ratings SET volatility = 0.1 WHERE volatility > 0.1")
    op.create_index("ratings_by_rank", "ratings", ["category", "established", "low_estimate", "session_id"])


def extend_games() -> None:
    if op.get_bind().dialect.name == "sqlite":  # which drops a column only from version 3.35 on
        op.execute("ALTER TABLE games RENAME COLUMN pauses TO turn_began_at")
    else:
        op.drop_column("games", "pauses")
        op.add_column("games", sa.Column("turn_began_at", sa.BigInteger))
    op.add_column("games", sa.Column("counted", sa.Text))
    op.add_column("sessions", sa.Column("seats_due_at", sa.BigInteger))
    op.create_index("sessions_by_seats_due", "sessions", ["seats_due_at"], **where_set("seats_due_at"))


def rewrite_games() -> None:
    """Each once, so that the service reads one format."""
    connection, last = op.get_bind(), 0
    read = sa.text("SELECT * FROM games WHERE number > :last ORDER BY number LIMIT 2000")
    names_of = sa.text("SELECT id, name FROM sessions WHERE id IN :ids").bindparams(
        sa.bindparam("ids", type_=sa.Text, expanding=True)
    )
    written = ("setup", "players", "ending", "proposal", "state", "played_at", "counted")
    changes = ", ".join(f"{column} = :{column}" for column in written)
    write = sa.text(f"UPDATE games SET {changes}, turn_began_at = NULL WHERE number = :number")
    while rows := connection.execute(read, {"last": last}).mappings().all():
        games = [{**row, **{key: row[key] and orjson.loads(row[key]) for key in ("moves", *written)}} for row in rows]
        named = {owner(player) for game in games for player in game["players"] if player.get("has_own_name")}
        names: dict[str, str | None] = dict(connection.execute(names_of, {"ids": list(named)}).all())
        for game in games:
            fill_in_defaults(game)
            fill_in_state(game)
            correct_ending(game)
            follow_names(game, names)
            settle_proposal(game)
            note_what_counted(game)
            game |= {key: None if game[key] is None else orjson.dumps(game[key]).decode() for key in written}
        connection.execute(write, [{key: game[key] for key in ("number", *written)} for game in games])
        last = rows[-1]["number"]


def fill_in_defaults(game: Json) -> None:
    unset = dict.fromkeys(("clock", "join_seconds", "tag", "pool", "tournament_id", "opening"))
    setup = {"variant": "freestyle", "allow_hints": True, "is_match": False, "rated": False}
    game["setup"] = unset | setup | game["setup"]
    player = {"level": None, "challenged": None, "has_own_name": False, "rating": None}
    game["players"] = [player | stored for stored in game["players"]]
    game["played_at"] = game["played_at"] or []
    if (ending := game["ending"]) is not None:
        other = 1 - ending["seat"] if len(game["players"]) == 2 and ending["seat"] is not None else None
        game["ending"] = {"winner": other, "detail": None, "absent": []} | ending


def fill_in_state(game: Json) -> None:
    state = game["state"] or first_format_state(game)
    moments = game["played_at"]
    untimed = next((index for index, moment in enumerate(moments) if moment is not None), len(game["moves"]))
    added = {"given": 0 if state["counts"] else untimed, "rating_gap": None}
    game["state"] = {"draw_offer": None, "offers_used": [], "choices": []} | state | added


def first_format_state(game: Json) -> Json:
    """From before records were kept. Such a game counts unless it shows that it ended once, or began with moves."""
    moves, played, ending, players = game["moves"], game["played"], game["ending"], game["players"]
    if ending:
        standing: list[Any] = ["finished", ending["reason"], ending["winner"], []]
    elif any(player["kind"] != "bot" and not player["session"] for player in players):
        standing = ["waiting", None, None, []]
    else:
        standing = freestyle_standing(game, played)
    has_ended = ending or game["rematch_id"] or freestyle_standing(game, len(moves))[0] == "finished"
    # Each version after the first holds at most one join, or one move of a person.
    changes = sum(rule is None for _, rule in moves) + sum(p["kind"] == "guest" and bool(p["session"]) for p in players)
    return {
        "counts": not has_ended and changes < game["version"],
        "board_version": game["version"],
        "clocks": None,
        "leavers": [],
        "undone": len(moves) - played,
        "standing": standing,
    }


def freestyle_standing(game: Json, ply: int) -> list[Any]:
    """The status, the end reason, the winner and the winning cells. Every winning line has the last move in it."""
    setup, count = game["setup"], len(game["players"])
    seat, width = (ply - 1) % count, setup["columns"]
    own = [divmod(cell, width) for cell, _ in game["moves"][seat:ply:count]]
    winning: set[int] = set()
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)) if len(own) >= setup["win_length"] else ():
        line = {own[-1]}
        for sign in (1, -1):
            row, column = own[-1]
            while (row := row + sign * down, column := column + sign * right) in own:
                line.add((row, column))
        if len(line) >= setup["win_length"]:
            winning |= {row * width + column for row, column in line}
    if winning:
        return ["finished", "line", seat, sorted(winning)]
    return ["finished", "draw", None, []] if ply == setup["rows"] * width else ["playing", None, None, []]


def correct_ending(game: Json) -> None:
    if ending := game["ending"]:
        if ending["detail"] in ("aborted", "void"):
            ending["reason"] = "void"
        elif ending["detail"] == "ruling" and ending["reason"] == "resignation":
            ending["reason"] = "forfeit"
        game["state"]["standing"][1] = ending["reason"]


def follow_names(game: Json, names: dict[str, str | None]) -> None:
    """A guest whose name is not its session's may have chosen it for this game, and keeps it."""
    for player in game["players"]:
        could_choose = player["kind"] == "guest" and player["session"] and not game["setup"]["is_match"]
        name = names.get(owner(player))
        player["name_follows"] = player["has_own_name"] and (not could_choose or player["name"] == name)
        if player["name_follows"]:
            player["name"] = name


def settle_proposal(game: Json) -> None:
    """It gains the number of moves that it leaves, or is dropped if the result that it would undo now stands."""
    proposal, players, played = game["proposal"], game["players"], game["played"]
    if not proposal:
        return
    proposal["to"] = None
    if proposal["action"] == "rematch":
        return
    if game["state"]["standing"][0] == "finished" and (game["rematch_id"] or has_organiser(game)):
        game["proposal"] = None
        at_ease = sa.text("UPDATE memberships SET attention = NULL WHERE game_number = :number")
        op.get_bind().execute(at_ease, {"number": game["number"]})
        return
    movers = [players[index % len(players)] for index in range(len(game["moves"]))]
    if proposal["action"] == "undo":
        proposer = players[proposal["by"]]["session"]
        proposal["to"] = max(index for index in range(played) if movers[index]["session"] == proposer)
    else:
        people = (index for index in range(played + 1, len(movers)) if movers[index]["kind"] != "bot")
        proposal["to"] = next(people, len(movers))


def note_what_counted(game: Json) -> None:
    """For each seat of a game that can be overruled: its result, the rating that it was rated from, and the change."""
    state, players = game["state"], game["players"]
    if state["standing"][0] != "finished" or state["given"] or not has_organiser(game):
        return
    results = first_results(game)
    game["counted"] = [[result, None, None] for result in results]
    if was_rateable(game):
        starts = starting_ratings(game, results)
        game["counted"] = [[results[seat], starts[seat], players[seat]["rating"][2]] for seat in (0, 1)]


def first_results(game: Json) -> list[str | None]:
    """What the records of its players have."""
    sessions, ending = [player["session"] for player in game["players"]], first_ending(game)
    if ending is None or any(player["kind"] != "bot" and not player["session"] for player in game["players"]):
        return [None] * len(sessions)
    winner, loser = ending
    results = ["drawn" if winner is None and seat != loser else "lost" for seat in range(len(sessions))]
    if winner is not None:
        results[winner] = "won"
    return [
        results[seat] if session and sessions.count(session) == 1 else None for seat, session in enumerate(sessions)
    ]


def first_ending(game: Json) -> tuple[int | None, int | None] | None:
    """Who won and who forfeited, if it counted. An overruling shows only on the board or in the ratings."""
    if not (ending := game["ending"]):
        return game["state"]["standing"][2], None
    stated = None if ending["reason"] == "void" or ending["detail"] == "no_show" else (ending["winner"], ending["seat"])
    if ending["detail"] not in ("ruling", "void"):
        return stated
    status, _, winner, _ = freestyle_standing(game, game["played"])
    if status == "finished" and game["setup"]["variant"] != "exact":
        return winner, None
    if not was_rateable(game):
        return stated
    (value, _, gain), (other_value, _, _) = (player["rating"] for player in game["players"])
    if gain is None:
        return None
    if (gain == 0 and abs(other_value - value) < 100) or (
        ending["reason"] == "draw" and gain * (other_value - value) > 0
    ):
        return None, None
    return int(gain < 0 if gain else value < other_value), None


def starting_ratings(game: Json, results: list[str | None]) -> list[list[float]]:
    """The deviations were not stored: these are the ones that explain the changes, by Glicko's formula turned round."""
    values, provisional, gains = zip(*(player["rating"] for player in game["players"]), strict=True)
    deviations = [
        (350.0 if value == 1500 else 200.0) if new else 80.0 for value, new in zip(values, provisional, strict=True)
    ]
    scale = 173.7178
    for seat in (0, 1) * 4:
        weight = 1 / math.sqrt(1 + 3 * (deviations[1 - seat] / scale / math.pi) ** 2)
        expected = (1 + math.tanh(weight * (values[seat] - values[1 - seat]) / scale / 2)) / 2
        surprise = {"won": 1, "drawn": 0.5, "lost": 0, None: expected}[results[seat]] - expected
        if surprise * (gains[seat] or 0) > 0 and deviations[seat] < 350:
            precision = scale * weight * surprise / gains[seat] - weight**2 * expected * (1 - expected)
            deviations[seat] = min(scale * math.sqrt(max(1 / max(precision, 0.01) - 0.06**2, 0.01)), 349.0)
    return [[value, deviation, 0.06] for value, deviation in zip(values, deviations, strict=True)]


def was_rateable(game: Json) -> bool:
    return game["setup"]["rated"] and bool(
        game["state"]["choices"] if game["setup"]["opening"] else game["played"] >= 2
    )


def has_organiser(game: Json) -> bool:
    players = game["players"]
    plays = any(player["session"] == game["creator"] for player in players) or all(p["kind"] == "bot" for p in players)
    return game["setup"]["tournament_id"] is not None or not plays


def owner(player: Json) -> str:
    return str(player["session"] or player["challenged"])


def add_ways_in() -> None:
    for name, kind in (("user", sa.Text), ("issuer", sa.Text), ("admitted_at", sa.BigInteger)):
        op.add_column("sessions", sa.Column(name, kind))
    op.create_index("sessions_by_user", "sessions", ["user", "issuer"], unique=True, **where_set('"user"'))
    op.add_column("tokens", sa.Column("label", sa.Text))

    old_links = "SELECT links.hash, session_id, token, expires_at FROM links JOIN tokens ON tokens.hash = token"
    kept = [row._asdict() for row in op.get_bind().execute(sa.text(old_links))]
    op.drop_table("links")
    links = op.create_table(
        "links",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("session_id", sa.Text, cascade("sessions.id"), nullable=False),
        sa.Column("token", sa.Text, cascade("tokens.hash")),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.bulk_insert(links, kept)
    for name, column in (("session", "session_id"), ("token", "token"), ("expiry", "expires_at")):
        op.create_index(f"links_by_{name}", "links", [column])

    op.create_table(
        "recovery_codes",
        sa.Column("session_id", sa.Text, cascade("sessions.id"), primary_key=True),
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("token", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_index("recovery_codes_by_hash", "recovery_codes", ["hash"], unique=True)
    op.create_table(
        "sign_ins",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("sign_ins_by_expiry", "sign_ins", ["expires_at"])


def split_tournaments() -> None:
    """Each round gets a row, and each result its version, so that neither is read or written with all the others."""
    op.drop_index("tournaments_due")
    op.execute("ALTER TABLE tournaments RENAME COLUMN due TO due_at")
    if op.get_bind().dialect.name != "sqlite":  # whose integers have 64 bits already
        op.alter_column("tournaments", "due_at", type_=sa.BigInteger)
    op.add_column("tournaments", sa.Column("revision", sa.BigInteger, nullable=False, server_default="1"))
    op.create_index("tournaments_due", "tournaments", ["due_at"], **where_set("due_at"))
    op.add_column("results", sa.Column("version", sa.BigInteger, nullable=False, server_default="1"))
    op.add_column("results", sa.Column("part", sa.Text, nullable=False, server_default="played"))
    op.create_index("results_by_version", "results", ["tournament_number", "version"])
    op.create_table(
        "rounds",
        sa.Column("tournament_number", NUMBER, cascade("tournaments.number"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("pairings", sa.Text, nullable=False),
    )
    for (number,) in run("SELECT number FROM tournaments").all():
        rewrite_tournament(number)
    op.execute("ALTER TABLE tournaments RENAME COLUMN pairings TO openings")
    op.execute("UPDATE tournaments SET openings = '[]'")


def rewrite_tournament(number: int) -> None:
    """One that has finished keeps its table. Any other goes on under FIDE's rules."""
    stored = run("SELECT overview, entrants, pairings FROM tournaments WHERE number = :n", n=number).one()
    overview, entrants, pairings = map(json.loads, stored)
    decided = set(run("SELECT game_id FROM results WHERE tournament_number = :n", n=number).scalars())
    each = overview["games_per_pairing"]
    is_round_over = all(len(decided.intersection(games)) == each for _, _, second, games in pairings if second)
    if overview["stage"] == "running" and overview["round"] == overview["rounds"] and is_round_over:
        overview["stage"] = "finished"
    is_finished = overview["stage"] == "finished"
    overview |= {"starts_at": None, "plain_tie_breaks": is_finished}
    entrants = [[*entrant, False, 0, None, False] for entrant in entrants]
    if not is_finished:
        note_unplayed_games(number, decided)
        if overview["system"] == "round_robin":
            settle_leavers(number, entrants, pairings, each)
    for round_number in range(1, overview["round"] + 1):
        own = json.dumps([pairing[1:] for pairing in pairings if pairing[0] == round_number])
        run("INSERT INTO rounds VALUES (:n, :round, 1, :own)", n=number, round=round_number, own=own)
    run(
        "UPDATE tournaments SET stage = :stage, overview = :overview, entrants = :entrants, due_at = :due,"
        " version = version + :step WHERE number = :n",
        n=number,
        stage=overview["stage"],
        overview=json.dumps(overview),
        entrants=json.dumps(entrants),
        due=None if is_finished else 1,
        step=0 if is_finished else 1,
    )


def note_unplayed_games(number: int, decided: set[str]) -> None:
    mark = "UPDATE results SET part = :part WHERE tournament_number = :n AND "
    run(mark + "result IS NULL", n=number, part="unplayed")
    for game in decided:
        for row in run("SELECT ending, players FROM games WHERE id = :game AND ending IS NOT NULL", game=game).all():
            ending, players = map(json.loads, row)
            has_empty_seat = any(player["session"] is None for player in players)
            if ending["detail"] == "no_show" or (ending["winner"] is not None and has_empty_seat):
                run(mark + "game_id = :game", n=number, part="unplayed", game=game)
            for seat in ending["absent"]:
                who = players[seat]["challenged"]
                run(mark + "game_id = :game AND session_id = :who", n=number, part="absent", game=game, who=who)


def settle_leavers(number: int, entrants: list[list[Any]], pairings: list[list[Any]], each: int) -> None:
    """Whoever has left a round robin is struck, or else forfeits the games in place of which others had byes."""
    played = "SELECT count(*) FROM results WHERE tournament_number = :n AND session_id = :session AND part = 'played'"
    for entrant in entrants:
        if entrant[2]:
            entrant[3] = 2 * run(played, n=number, session=entrant[0]).scalar_one() < (len(entrants) - 1) * each
    seats = {entrant[0]: seat for seat, entrant in enumerate(entrants)}
    last = len(entrants) + len(entrants) % 2 - 1
    for bye in [pairing for pairing in pairings if pairing[2] is None]:
        # The circle method says whom it would have met.
        seat, turn = seats[bye[1]], bye[0] - 1
        other = turn if seat == last else last if seat == turn else (2 * turn - seat) % last
        if other < len(entrants) and not entrants[other][3]:
            bye[2:] = entrants[other][0], [secrets.token_urlsafe(16) for _ in range(each)]
            for game, (session, result) in product(bye[3], ((bye[1], "won"), (bye[2], "lost"))):
                add = "INSERT INTO results VALUES (:n, :game, :session, :result, 1, 'unplayed')"
                run(add, n=number, game=game, session=session, result=result)


def run(sql: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)


def add_webhook_events() -> None:
    op.create_table(
        "webhook_events",
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("type", "data")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("created_at", "due_at")),
        sa.Column("attempts", sa.Integer, nullable=False),
    )
    op.create_index("webhook_events_by_due", "webhook_events", ["due_at"])


def add_study() -> None:
    op.add_column("games", sa.Column("origin", sa.Text))
    op.create_table(
        "notes",
        sa.Column("game_number", NUMBER, cascade("games.number"), primary_key=True),
        sa.Column("session_id", sa.Text, cascade("sessions.id"), primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("lines", sa.Text, nullable=False),
    )
    op.create_index("notes_by_session", "notes", ["session_id", "game_number"])
    op.create_table(
        "imports",
        sa.Column("game_number", NUMBER, cascade("games.number"), primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("session_id", "fingerprint", "copy")),
        sa.Column("batch", sa.Text),
    )
    op.create_index("imports_by_fingerprint", "imports", ["session_id", "fingerprint", "copy"], unique=True)


def make_games_searchable() -> None:
    searched = {"day": sa.Integer, "variant": sa.Text, "names": sa.Text}
    op.drop_index("memberships_by_session")
    for name, kind in searched.items():
        op.add_column("memberships", sa.Column(name, kind))
    connection, last = op.get_bind(), 0
    read = sa.text(
        "SELECT number, created_at, setup, players FROM games WHERE number > :last ORDER BY number LIMIT 2000"
    )
    write = sa.text("UPDATE memberships SET day = :day, variant = :variant, names = :names WHERE game_number = :number")
    while rows := connection.execute(read, {"last": last}).all():
        changes = [
            {
                "number": number,
                "day": created_at // 86_400_000 + 719_163,  # 1970-01-01, as date.toordinal counts
                "variant": orjson.loads(setup)["variant"],
                "names": "\n".join(folded(each["name"]) for each in orjson.loads(players) if each["name"]) or None,
            }
            for number, created_at, setup, players in rows
        ]
        connection.execute(write, changes)
        last = rows[-1].number
    op.create_index("memberships_by_session", "memberships", ["session_id", "status", "game_number", *searched])


def folded(name: str) -> str:
    whole = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return whole.encode()[:240].decode(errors="ignore")


def add_clubs() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("owner", sa.Text, sa.ForeignKey("sessions.id")),
        sa.Column("invite", sa.Text),
        sa.Column("version", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("clubs_by_owner", "clubs", ["owner"])
    op.create_table(
        "club_members",
        sa.Column("club_id", sa.Text, sa.ForeignKey("clubs.id"), primary_key=True),
        sa.Column("session_id", sa.Text, sa.ForeignKey("sessions.id"), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("joined_in", sa.BigInteger, nullable=False),
        sa.Column("has_own_name", sa.Integer, nullable=False, server_default="0"),
        sqlite_with_rowid=False,
    )
    op.create_index("club_members_by_session", "club_members", ["session_id"])
    op.create_table(
        "club_tournaments",
        sa.Column("tournament_number", NUMBER, cascade("tournaments.number"), primary_key=True, autoincrement=False),
        sa.Column("club_id", sa.Text, sa.ForeignKey("clubs.id"), nullable=False),
    )
    op.create_index("club_tournaments_by_club", "club_tournaments", ["club_id", "tournament_number"])


def cascade(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def where_set(column: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(f"{column} IS NOT NULL"))
