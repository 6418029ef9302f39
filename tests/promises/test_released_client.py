"""A client that was generated from the last release's OpenAPI document works with today's server."""

import pytest

from tests.promises.generating import RELEASED_DOCUMENT, Generated


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    return Generated(RELEASED_DOCUMENT, "released_client", tmp_path_factory.mktemp("released"))


@pytest.fixture
def models(generated):
    return generated.models


@pytest.fixture
def token(new_token):
    return new_token()


@pytest.fixture
def old(caller, token):
    return caller(token)


@pytest.fixture
def new(client_of, plain_server, token):
    """The same session, in a program that knows today's fields."""
    return client_of(plain_server, token)


def read_whole(old, game_id):
    """Reads the game by every route that shows it. The client raises on any value that it does not know."""
    game = old.get_game(game_id)
    assert len(old.get_replay(game_id).frames) == len(game.moves) + 1
    assert len(old.review_game(game_id, think_ms=20).moves) == len(game.moves)
    assert old.analyse_game(game_id, think_ms=20).end_reason is game.end_reason
    (listed,) = [each for each in old.list_games().games if each.id == game_id]
    assert (listed.status, listed.end_reason, listed.winner) == (game.status, game.end_reason, game.winner)
    return game


def test_it_plays_a_whole_game_against_the_expert(old, models):
    game = old.create_game(body=models.NewGameRequest(difficulty=models.Difficulty.EXPERT), expect=201)
    while game.status is models.Status.PLAYING:
        game = old.play_move(game.id, body=models.MoveRequest(cell=old.analyse_game(game.id).best))
    assert (read_whole(old, game.id).end_reason, len(game.moves)) == (models.EndReason.DRAW, 9)
    assert old.play_move(game.id, body=models.MoveRequest(cell=0), expect=409).code == "game_over"
    assert len(old.undo_move(game.id).moves) == 8
    assert len(old.redo_move(game.id).moves) == 9
    assert old.rematch_game(game.id, expect=201).players[0].kind is models.Kind.BOT
    assert old.reset_game(game.id).moves == []
    old.delete_game(game.id, expect=204)
    assert old.get_game(game.id, expect=404).code == "game_not_found"


def test_it_plays_with_a_friend(old, caller, new_token, models):
    friend = caller(new_token())
    game = old.create_game(body=models.NewGameRequest.from_dict({"players": [{}, {"kind": "guest"}]}), expect=201)
    joined = friend.join_game(game.id, body=models.JoinRequest(invite=game.players[1].invite, name="Bo"))
    old.play_move(game.id, body=models.MoveRequest(row=1, column=1), if_match=f'"{joined.version}"')
    assert friend.decline_proposal(game.id, old.undo_move(game.id, expect=202).proposal.id).proposal is None
    assert friend.accept_proposal(game.id, old.undo_move(game.id, expect=202).proposal.id).moves == []
    assert old.delete_game(game.id, expect=409).code == "game_shared"
    assert friend.resign_game(game.id, body=models.ResignRequest()).winner == "X"


def test_it_sends_back_the_moves_that_it_was_given(old, models):
    game = old.create_game(body=models.NewGameRequest(moves=[4]), expect=201)
    again = models.NewGameRequest.from_dict({"moves": [move.to_dict() for move in game.moves]})
    assert old.create_game(body=again, expect=201).board == game.board


def test_it_asks_the_engine(old, models):
    position = {"board": "XX./OO./..."}
    assert old.choose_move(body=models.EngineMoveRequest.from_dict(position)).cell == 2
    assert old.analyse_position(body=models.PositionRequest.from_dict(position)).outcome is models.Outcome.WIN
    assert {each.name for each in old.list_difficulties().difficulties} == set(models.Difficulty)


@pytest.mark.parametrize(
    "setup",
    [
        *({"level": level} for level in range(1, 11)),
        *({"level": level, "size": 6, "win_length": 4} for level in (1, 5, 10)),
        {"variant": "exact", "size": 6, "win_length": 4},
        {"variant": "gravity", "level": 3},
        {"variant": "renju", "size": 9},
        {"size": 20, "clock": {"seconds": 600}, "allow_hints": False, "tag": "cup"},
    ],
    ids=str,
)
def test_it_finishes_a_game_that_was_set_up_with_newer_fields(old, new, models, setup):
    game = old.get_game(new.create(**setup, think_ms=10, seed=1)["id"])
    while game.legal_cells:
        game = old.play_move(game.id, body=models.MoveRequest(cell=game.legal_cells[0]))
    game = read_whole(old, game.id)
    assert game.end_reason in (models.EndReason.LINE, models.EndReason.DRAW)
    assert all(isinstance(move.rule, models.Rule) for move in game.moves[1::2])


def test_it_reads_a_newer_refusal(old, new, models):
    game = new.create(variant="gravity", allow_hints=False)
    assert old.play_move(game["id"], body=models.MoveRequest(cell=0), expect=409).code == "illegal_move"
