"""Today's OpenAPI document takes every request that the last release's took, and gives no answer that it ruled out."""

import json
import re

import pytest

from tests.promises.generating import DOCUMENT, RELEASED_DOCUMENT, operations_in

# The changelog has the upgrade step for each of these.
BREAKS = (".end_reason has other values",)
PROBLEM = "application/problem+json"
LEAST, MOST = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


class Comparison:
    """Each method yields what would break a program that was written against the old document."""

    def __init__(self, old, new):
        self.old, self.new = old, new

    def breaks(self):
        operations = operations_in(self.new)
        for route, old in operations_in(self.old).items():
            if new := operations.get(route):
                yield from self.operation(old["operationId"], old, new)
            else:
                yield f"{old['operationId']} is gone"

    def operation(self, where, old, new):
        if (old["operationId"], old["tags"][0]) != (new["operationId"], new["tags"][0]):
            yield f"{where} is renamed"
        yield from self.schema(where, parameters_of(old, self.old), parameters_of(new, self.new), is_answer=False)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{where} needs a body"
        yield from self.content(where, old_body, new_body, is_answer=False)
        for status, answer in old["responses"].items():
            answer, now = resolved(answer, self.old), resolved(new["responses"].get(status, {}), self.new)
            lost = promises_of(answer) - promises_of(now)
            yield from (f"{where} {status} lost {name}" for name in sorted(lost))
            yield from self.content(f"{where} {status}", answer, now, is_answer=True)
        added = new["responses"].keys() - old["responses"].keys()
        yield from (f"{where} may succeed with {status}" for status in added if status < "400")

    def content(self, where, old, new, is_answer):
        for media_type, described in old.get("content", {}).items():
            if now := new.get("content", {}).get(media_type):
                if media_type.endswith("json"):
                    # A body that is null is as good as none, however the document puts that.
                    schema = described["schema"].get("anyOf", [described["schema"]])[0]
                    yield from self.schema(where, schema, now["schema"], is_answer)
            else:
                yield f"{where} lost {media_type}"

    def schema(self, where, old, new, is_answer):
        olds, news = by_type(old, self.old), by_type(new, self.new)
        for kind in news.keys() - olds.keys() if is_answer else olds.keys() - news.keys():
            yield f"{where} {'may now' if is_answer else 'may no longer'} be {kind}"
        for kind in olds.keys() & news.keys():
            was, now = olds[kind], news[kind]
            yield from (changed_answer if is_answer else narrowed_request)(where, was, now)
            if "items" in was:
                yield from self.schema(f"{where}[]", was["items"], now["items"], is_answer)
            for name, field in was.get("properties", {}).items():
                if name in now["properties"]:
                    yield from self.schema(f"{where}.{name}", field, now["properties"][name], is_answer)
                else:
                    yield f"{where}.{name} is gone"


def changed_answer(where, old, new):
    if "enum" in old and set(old["enum"]) != set(new.get("enum", new.get("known", ()))):
        yield f"{where} has other values"
    yield from (f"{where}.{name} may be missing" for name in set(old.get("required", ())) - {*new.get("required", ())})


def narrowed_request(where, old, new):
    if "enum" in new and not set(old.get("enum", [None])) <= set(new["enum"]):
        yield f"{where} takes fewer values"
    yield from (f"{where}.{name} is required" for name in set(new.get("required", ())) - {*old.get("required", ())})
    for bounds, sign in ((LEAST, 1), (MOST, -1)):
        for bound in bounds:
            if bound in new and (bound not in old or sign * new[bound] > sign * old[bound]):
                yield f"{where} has a tighter {bound}"


def resolved(part, document):
    if "$ref" not in part:
        return part
    kind, name = part["$ref"].split("/")[-2:]
    return document["components"][kind][name] | {key: value for key, value in part.items() if key != "$ref"}


def by_type(schema, document):
    """The alternatives that a schema allows."""
    if "$ref" in schema:
        return by_type(resolved(schema, document), document)
    if "anyOf" not in schema:
        return {schema.get("type"): schema}
    kinds = {}
    for alternative in schema["anyOf"]:
        for kind, each in by_type(alternative, document).items():
            if kind == "object" and kind in kinds:
                continue  # the first is the answer to a request of old, and another has to be asked for
            # Of two lists, it is their items that differ.
            both = kind in kinds and "items" in each and {"items": {"anyOf": [kinds[kind]["items"], each["items"]]}}
            kinds[kind] = (
                each | (both or {}) | ({"known": kinds[kind]["enum"]} if "enum" in kinds.get(kind, ()) else {})
            )
    return kinds


def parameters_of(operation, document):
    """As the schema of one object."""
    parameters = [resolved(each, document) for each in operation.get("parameters", ())]
    return {
        "type": "object",
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each["required"]],
    }


def promises_of(answer):
    """Its headers, and the error codes that its description lists."""
    codes = re.findall("`([a-z_]+)`", answer["description"]) if PROBLEM in answer.get("content", ()) else []
    return {*answer.get("headers", ()), *codes, *(["its status"] if answer else [])}


def load(path):
    return json.loads(path.read_bytes())


def test_nothing_released_is_removed_and_no_closed_set_in_an_answer_gains_a_value():
    found = Comparison(load(RELEASED_DOCUMENT), load(DOCUMENT)).breaks()
    assert sorted(each for each in found if not each.endswith(BREAKS)) == []


def test_every_released_model_keeps_its_name():
    released, today = (load(path)["components"]["schemas"].keys() for path in (RELEASED_DOCUMENT, DOCUMENT))
    assert released - today == set()


@pytest.mark.parametrize(
    ("plant", "found"),
    [
        (lambda paths, _: paths.pop("/v1/games/{id}/undo"), "undo_move is gone"),
        (lambda paths, _: paths["/v1/games"]["get"]["parameters"].pop(), "list_games.cursor is gone"),
        (lambda paths, _: paths["/v1/games/{id}"]["get"]["responses"].pop("404"), "get_game 404 lost game_not_found"),
        (lambda _, models: models["EndReason"]["enum"].append("ruling"), "get_game 200.end_reason has other values"),
        (lambda _, models: models["Rule"]["enum"].append("whim"), "get_game 200.moves[].rule has other values"),
        (lambda _, models: models["Difficulty"]["enum"].pop(), "create_game.difficulty takes fewer values"),
        (lambda _, models: models["Game"]["properties"].pop("board"), "get_game 200.board is gone"),
        (lambda _, models: models["Move"]["properties"].update(row={"type": "null"}), "moves[].row may now be null"),
        (lambda _, models: models["ResignRequest"].update(required=["mark"]), "resign_game.mark is required"),
        (
            lambda _, models: models["JoinRequest"]["properties"]["invite"]["anyOf"][0].update(maxLength=8),
            "a tighter maxLength",
        ),
    ],
)
def test_the_comparison_finds_a_planted_break(plant, found):
    broken = load(RELEASED_DOCUMENT)
    plant(broken["paths"], broken["components"]["schemas"])
    assert any(found in each for each in Comparison(load(RELEASED_DOCUMENT), broken).breaks())
