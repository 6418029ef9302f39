"""The rules without a game, for clients that have none of their own."""

PATH = "/v1/engine/positions"


def test_it_gives_the_position_before_the_moves_and_after_each(anyone):
    positions = anyone.post(PATH, json={"moves": "a3 a2 b3 b2 c3"}).json()["positions"]
    assert [position["turn"] for position in positions] == ["X", "O", "X", "O", "X", None]
    assert positions[1]["legal_cells"] == list(range(1, 9))
    assert (positions[-1]["winner"], positions[-1]["winning_cells"], positions[-1]["legal_cells"]) == (
        "X",
        [0, 1, 2],
        [],
    )


def test_the_moves_may_follow_a_board_and_the_first_positions_be_left_out(anyone):
    [position] = anyone.post(PATH, json={"board": "XX./OO./...", "moves": [8, 5], "from_ply": 2}).json()["positions"]
    assert (position["winner"], position["board"][2]) == ("O", [None, None, "X"])


def test_an_illegal_move_is_named(anyone):
    problem = anyone.post(PATH, json={"moves": [4, 0, 4]}).json()
    assert (problem["code"], problem["errors"][0]["field"]) == ("invalid_position", "moves[2]")
