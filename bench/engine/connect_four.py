"""How many Connect Four positions of known outcome are proven in the default time, and is any proof false?"""

import argparse
import json
from collections import Counter
from contextlib import closing
from pathlib import Path

from bench.engine.asking import IdleEngine
from bench.tables import publish
from service.game import variants
from service.game.position import Position

TARGETS = {"endgame_L1": 0.95, "midgame_L1": 0.95, "midgame_L2": 0.9}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="JSON lines of `set`, `columns` (from 1), `outcome` and `plies`")
    cases = [json.loads(line) for line in parser.parse_args().cases.read_text().splitlines()]
    tried, proven, false = Counter(case["set"] for case in cases), Counter[str](), Counter[str]()
    with closing(IdleEngine()) as engine:
        for case in cases:
            position = Position.empty(variants.named("gravity").grid())
            for column in case["columns"]:
                position = position.play(position.drop(int(column) - 1))
            found = engine.analyse(position)
            proven[case["set"]] += found.outcome is not None
            if found.outcome and (found.outcome != case["outcome"] or (found.plies or 0) < (case["plies"] or 0)):
                false[case["set"]] += 1
                print(f"false: {case} is called a {found.outcome} in {found.plies}")
    rows = [(name, count, proven[name], false[name]) for name, count in tried.items()]
    publish("engine-connect-four", ("set", "positions", "proven", "falsely proven"), rows)
    raise SystemExit(false.total() > 0 or any(proven[name] < share * tried[name] for name, share in TARGETS.items()))


if __name__ == "__main__":
    main()
