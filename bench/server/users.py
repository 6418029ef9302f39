"""What a move costs when a back end sends it for its user, beside one that comes with a token."""

import argparse
from statistics import median

from bench.server.harness import KINDS, Wire, fresh_database, service
from bench.tables import Targets, publish

MOST_RATIO = 1.1
KEY = "the key of the operator"


def main(moves: int) -> None:
    targets, rows = Targets(), []
    for kind in KINDS:
        with fresh_database(kind) as url, service(url, TICTACTOE_OPERATOR_KEY=KEY) as server:
            wire = Wire(server.port)
            by_token: list[float] = []
            by_user: list[float] = []
            for number in range(moves):
                for times, token, user in ((by_token, wire.new_token(), None), (by_user, KEY, f"user-{number}")):
                    game = wire.call("POST", "/v1/games", token, user=user).json()
                    times.append(wire.call("POST", f"/v1/games/{game['id']}/moves", token, {"cell": 4}, user=user).ms)
        ratio = median(by_user) / median(by_token)
        targets.at_most(f"{kind}: a move by X-User ÷ one by token", ratio, MOST_RATIO)
        rows.append([kind, f"{median(by_token):.1f} ms", f"{ratio:.2f}"])
    publish("users", (f"median of {moves} moves", "by token", "by `X-User` ÷ that"), rows)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=500)
    main(**vars(parser.parse_args()))
