"""A draft is a value that gathers the table's decisions about a correction."""

import base64

import pytest

from campaign.errors import MalformedError
from campaign.history.correction.drafts import Addition, Draft
from campaign.rules.validation import Posted


def test_a_draft_alters_the_steps_that_it_changes_removes_or_is_editing():
    draft = Draft(editing=5, adding=6, additions={4: ()}, removals={3: "strike"}, changes={2: {}})
    assert draft.steps == {2, 3, 4, 5, 6}
    assert [step for step in range(8) if draft.alters(step)] == [2, 3, 5]


def test_removing_a_step_forgets_its_own_change_and_no_other():
    draft = Draft().changing(1, {}).changing(2, {}).changing(3, {})
    struck = draft.removing(2, "strike")
    assert (set(struck.changes), struck.removals) == ({1, 3}, {2: "strike"})


@pytest.mark.parametrize(("index", "actions"), [(0, ["c"]), (1, ["a", "c"]), (2, ["a", "b", "c"])])
def test_an_addition_replaces_those_from_its_place_on(index, actions):
    draft = Draft().adding_after(7, 0, "a", {}).adding_after(7, 1, "b", {})
    assert [one.action for one in draft.adding_after(7, index, "c", {}).additions[7]] == actions


@pytest.mark.parametrize("name", ["a", "ab", "abc"])
def test_a_draft_of_any_length_survives_its_address(name):
    draft = Draft().changing(2, {"name": name})
    assert Draft.unpacked(draft.packed()) == draft


def test_an_address_holds_only_what_the_table_has_decided():
    packed = Draft(additions={2: (Addition(),)}).changing(3, {}).packed()
    assert base64.urlsafe_b64decode(f"{packed}==") == b'{"changes":{"3":{}},"additions":{"2":[{}]}}'


@pytest.mark.parametrize(
    "content",
    [b"{", b'{"x":1}', b'{"changes":{"2":{"x":1}}}', b'{"additions":{"2":[{"x":1}]}}', b"\xff"],
)
def test_an_address_that_holds_anything_else_is_refused(content):
    with pytest.raises(MalformedError, match="Start it again from the log"):
        Draft.unpacked(base64.urlsafe_b64encode(content).decode())


@pytest.mark.parametrize(("faces", "kind"), [(Posted(["6"]), Posted), (["6"], list)])
def test_what_a_form_posted_is_still_read_as_a_forms_after_its_address(faces, kind):
    draft = Draft().changing(2, {"faces": faces, "none": [], "numbers": [6], "name": "Ann"})
    given = Draft.unpacked(draft.packed()).changes[2].given
    assert list(map(type, given.values())) == [kind, list, list, str]
