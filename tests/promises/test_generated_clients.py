"""Clients that are generated from the OpenAPI document work unedited, for every operation."""

import io
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.client import PATIENCE_SECONDS
from tests.promises.generating import DOCUMENT, RELEASED_DOCUMENT, Generated, operations_in, run_tool
from tests.support.needs import missing

DOCUMENTS = {"today": DOCUMENT, "released": RELEASED_DOCUMENT}
TYPESCRIPT = Path(__file__).with_name("typescript")


@pytest.fixture
def generated(release, tmp_path):
    return Generated(DOCUMENTS[release], f"touring_client_{release}", tmp_path)


class Tour:
    """Each method whose name starts with `use` goes through some operations as a program would."""

    def __init__(self, generated, caller, new_token):
        self.generated, self.models, self.caller, self.new_token = generated, generated.models, caller, new_token
        self.you, self.friend = caller(new_token()), caller(new_token())

    def create(self, **setup):
        return self.you.create_game(body=self.models.NewGameRequest.from_dict(setup), expect=201)

    def use_a_game_against_a_bot(self):
        you, models = self.you, self.models
        game = you.create_game(expect=201)
        while game.status is models.Status.PLAYING:
            game = you.play_move(game.id, body=models.MoveRequest(cell=you.analyse_game(game.id).best))
        assert (game.end_reason, len(game.moves)) == (models.EndReason.DRAW, 9)
        assert you.play_move(game.id, body=models.MoveRequest(cell=0), expect=409).code == "game_over"
        assert you.get_game(game.id) == game
        assert you.get_game(game.id, if_none_match=f'"{game.version}"', expect=304) is None
        assert [frame.played_at is None for frame in you.get_replay(game.id).frames] == [True] + [False] * 9
        assert you.review_game(game.id).turning_point is None
        assert len(you.undo_move(game.id).moves) == 8
        assert len(you.redo_move(game.id).moves) == 9
        assert you.resign_game(you.rematch_game(game.id, expect=201).id).end_reason is models.EndReason.RESIGNATION
        assert you.reset_game(game.id).moves == []
        assert [listed.id for listed in you.list_games(status=models.Status.PLAYING).games] == [game.id]
        you.delete_game(game.id, expect=204)

    def use_a_club(self):
        you, friend, models = self.you, self.friend, self.models
        club = you.create_club(body=models.NewClubRequest(name="Class 7b"), expect=201)
        invite = you.replace_club_invite(club.id).invite
        member = friend.join_club(club.id, body=models.MemberRequest(invite=invite, name="Bo")).members[1]
        assert friend.list_clubs().clubs == [friend.get_club(club.id)]
        assert friend.list_club_tournaments(club.id).tournaments == []
        you.remove_member(club.id, member.session_id, refund=True, expect=204)
        you.end_club(club.id, expect=204)

    def use_bots_and_keys(self):
        game = self.create(players=[{"level": 1}, {"difficulty": "hard"}])
        assert [len(self.you.step_game(game.id, idempotency_key=key).moves) for key in "aab"] == [1, 1, 2]

    def use_a_challenge(self):
        you, friend = self.you, self.friend
        game = self.create(players=[{}, {"session_id": friend.get_me().id}], clock={"seconds": 600})
        assert [listed.id for listed in friend.list_games(needs_you=True).games] == [game.id]
        assert friend.join_game(game.id).players[0].time_left_ms == 600_000
        assert you.play_move(game.id, body=self.models.MoveRequest(at="b2")).moves[0].cell == 4
        assert friend.decline_proposal(game.id, you.undo_move(game.id, expect=202).proposal.id).proposal is None
        assert friend.accept_proposal(game.id, you.undo_move(game.id, expect=202).proposal.id).moves == []
        friend.resign_game(game.id)
        friend.leave_game(game.id, expect=204)
        assert friend.get_me().record.people.lost == 1

    def use_an_opening(self):
        game = self.create(size=15, opening="swap2", players=[{"name": "Ada"}, {}])
        for cell in range(3):
            self.you.play_move(game.id, body=self.models.MoveRequest(cell=cell))
        assert self.you.choose_side(game.id, body=self.models.ChoiceRequest(choice="X")).players[1].name == "Ada"

    def use_a_match(self):
        waiting = self.you.find_match(body=self.models.MatchRequest(pool="generated"), expect=201)
        assert self.friend.find_match(body=self.models.MatchRequest(pool="generated")).id == waiting.id

    def use_the_list_of_matches(self):
        self.you.find_match(body=self.models.MatchRequest(pool="listed"), expect=201)
        assert [each.count for each in self.friend.list_matches(pool="listed").waiting] == [1]

    def use_a_competition(self):
        game = self.create(players=[{"session_id": self.friend.get_me().id}, {"kind": "guest"}], tag="cup")
        self.friend.join_game(game.id)
        assert self.you.rule_game(game.id, body=self.models.RulingRequest(draw=True)).end_detail == "ruling"
        assert [entrant.points for entrant in self.you.get_standings(tag="cup").standings] == [0.5]

    def use_two_devices(self):
        me = self.you.rename_me(body=self.models.RenameRequest(name="Ada"))
        linking = self.models.NewSessionRequest(link=self.you.create_link(expect=201).link)
        phone = self.caller(self.caller().create_session(body=linking, expect=201).token)
        assert phone.get_me() == me
        (other,) = [token for token in self.you.list_tokens().tokens if not token.current]
        self.you.revoke_token(other.id, expect=204)
        assert phone.get_me(expect=401).code == "invalid_token"

    def use_a_recovery_code(self):
        recovering = self.models.NewSessionRequest(recovery=self.you.create_recovery(expect=201).recovery)
        assert self.caller().create_session(body=recovering, expect=201).id == self.you.get_me().id

    def use_pictures_and_records(self):
        record = self.generated.package.types.File(io.BytesIO(b"h8 i9 h7"))
        game = self.you.import_game(body=record, expect=201)
        assert [move.at for move in game.moves] == ["h8", "i9", "h7"]
        assert self.you.get_record(game.id).startswith("(;")
        assert b"<svg" in self.you.get_picture(game.id, numbers=True).payload.read()
        assert self.you.get_png(game.id, coordinates=True).payload.read().startswith(b"\x89PNG")

    def use_notes_and_a_collection(self):
        you, game = self.you, self.create(size=5)
        notes = self.models.Notes.from_dict({"lines": [{"moves": [4], "comment": "A start"}]})
        assert you.put_notes(game.id, body=notes) == you.get_notes(game.id) == notes
        file = self.generated.package.types.File(io.BytesIO(you.get_records().encode()))
        assert self.friend.get_notes(self.friend.import_game(body=file, all_=True, expect=201).imported[0]) == notes

    def use_a_text_board(self):
        assert self.you.get_diagram(self.create().id).endswith(" a b c\n")

    def use_streams(self):
        """Such a client gives a stream as text, once it has ended."""
        token, opened = self.new_token(), threading.Semaphore(0)
        owner, watcher = self.caller(token), self.caller(token, event_hooks={"response": [lambda _: opened.release()]})
        game = owner.create_game(expect=201)
        with ThreadPoolExecutor() as threads:
            streams = []
            for watch in (lambda: watcher.watch_game(game.id), watcher.watch_me):
                streams.append(threads.submit(watch))
                assert opened.acquire(timeout=PATIENCE_SECONDS)
            owner.delete_game(game.id, expect=204)
            assert "event: deleted" in streams[0].result()
            owner.revoke_token(owner.list_tokens().tokens[0].id, expect=204)
            assert "event: ready" in streams[1].result()

    def use_the_engine(self):
        position = {"board": "XX./OO./..."}
        assert self.you.choose_move(body=self.models.EngineMoveRequest.from_dict(position)).at == "c3"
        assert self.you.analyse_position(body=self.models.PositionRequest.from_dict(position)).best == 2
        assert [each.level for each in self.you.list_difficulties().levels] == list(range(1, 11))

    def use_the_referee(self):
        assert self.you.follow_moves(body=self.models.LineRequest(moves="b2")).positions[1].turn == "O"

    def use_draws_and_aborts(self):
        you, friend = self.you, self.friend
        drawn, aborted = (
            friend.join_game(self.create(players=[{}, {"session_id": friend.get_me().id}]).id) for _ in "ab"
        )
        assert you.offer_draw(drawn.id, expect=202).draw_offer.by == "X"
        assert friend.decline_draw(drawn.id).draw_offer is None
        friend.offer_draw(drawn.id, expect=202)
        assert (you.offer_draw(drawn.id).end_detail, you.abort_game(aborted.id).end_detail) == ("agreement", "aborted")

    def use_one_s_own_data(self):
        you, other = self.you, self.friend.get_me().id
        you.block_session(other, expect=204)
        assert [each.session_id for each in you.list_blocks().blocks] == [other]
        you.unblock_session(other, expect=204)
        assert json.loads(you.export_me().payload.read())["id"] == you.get_me().id
        you.erase_me(expect=204)

    def use_a_bot_and_an_early_finish(self):
        you, models = self.you, self.models
        terms = models.NewTournamentRequest(name="Bots", system=models.System.SWISS, rounds=1, openings=[[4]])
        cup = you.create_tournament(body=terms, expect=201)
        assert you.enter_tournament(cup.id, body=models.EntryRequest(level=3)).standings[0].level == 3
        assert you.finish_tournament(cup.id).status == "finished"

    def use_a_tournament(self):
        you, friend, models = self.you, self.friend, self.models
        terms = models.NewTournamentRequest(name="Cup", system=models.System.ROUND_ROBIN)
        cup = you.create_tournament(body=terms, expect=201)
        you.delete_tournament(you.create_tournament(body=terms, expect=201).id, expect=204)
        for client, name in (you, "Ada"), (friend, "Bo"):
            client.enter_tournament(cup.id, body=models.EntryRequest(invite=cup.invite, name=name))
        assert not you.change_tournament(cup.id, body=models.TournamentChangeRequest(auto_advance=False)).auto_advance
        assert you.start_round(cup.id).pairings[0].games[0].scores is None
        friend.withdraw_entrant(cup.id, friend.get_me().id, expect=204)
        assert [row.points for row in friend.get_tournament(cup.id).standings] == [0, 0]
        assert [each.id for each in friend.list_tournaments().tournaments] == [cup.id]
        assert "Ada" in you.download_standings(cup.id)
        assert you.get_leaderboard(size=15, pool="generated").players == []

    def use_puzzles(self):
        you, puzzle = self.you, self.you.daily_puzzle()
        assert you.get_puzzle(puzzle.id) == puzzle
        assert you.random_puzzle(wins_in=3).wins_in == 3
        line = you.solve_puzzle(puzzle.id).solution
        assert you.attempt_puzzle(puzzle.id, body=self.models.PuzzleMovesRequest(moves=line)).state == "solved"

    def use_the_monitors(self):
        assert self.you.check_alive().status
        assert self.you.check_ready().status
        assert "# TYPE" in self.you.read_metrics()


@pytest.mark.parametrize("release", DOCUMENTS)
def test_every_operation_works_through_a_python_client(release, generated, caller, new_token):
    """A new operation gets a method of its own, which a client of the release leaves out."""
    operations = {each["operationId"] for each in operations_in(generated.document).values()}
    newer = {each["operationId"] for each in operations_in(json.loads(DOCUMENT.read_bytes())).values()} - operations
    for name, use in vars(Tour).items():
        if name.startswith("use") and newer.isdisjoint(use.__code__.co_names):
            use(Tour(generated, caller, new_token))
    assert operations == generated.succeeded, "Add new operations to the Tour."


@pytest.mark.slow
def test_a_typescript_client_compiles_and_plays_a_whole_game(plain_server, tmp_path):
    if not (shutil.which("node") and (TYPESCRIPT / "node_modules").is_dir()):
        missing("it needs Node.js, and: npm install --prefix tests/promises/typescript")
    for name in ("package.json", "play.ts"):
        shutil.copy(TYPESCRIPT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(TYPESCRIPT / "node_modules")
    run_tool("node", "node_modules/openapi-typescript/bin/cli.js", DOCUMENT, "--output", "api.ts", cwd=tmp_path)
    options = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"]
    run_tool("node", "node_modules/typescript/bin/tsc", *options, "play.ts", cwd=tmp_path)
    script = f"import {{ play }} from './play.js'; console.log(JSON.stringify(await play('{plain_server.url}')))"
    assert json.loads(run_tool("node", "--input-type=module", "--eval", script, cwd=tmp_path)) == {
        "ending": "draw",
        "moves": 9,
        "refusal": "game_over",
        "bots": {"won": 0, "drawn": 1, "lost": 0},
    }
