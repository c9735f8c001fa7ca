import msgspec
import pytest

from campaign.rules.reference import Handbook, Reference, Topic

REFERENCE = Reference(
    Handbook(
        (
            Topic("focus", "", "", "", cues=("Focus",), events=("gained",)),
            Topic("shop", "", "", "", verbs=("buy",), rules=("price",)),
            Topic("slots", "", "", "", verbs=("buy",), cues=("slot",)),
        )
    )
)


@pytest.mark.parametrize(
    ("action", "refusal", "topic"),
    [
        ("buy:h1", "It is sold out.", "shop"),
        ("buy:h1", "Benny has 2 Focus.", "focus"),
        ("buy:h1", "No Focus, and no free slot.", "slots"),
        ("rest", "Benny has 2 Focus.", "focus"),
        ("rest", "Benny is Focused.", None),
    ],
)
def test_a_refusal_links_to_a_topic_by_its_words_and_else_by_its_verb(action, refusal, topic):
    assert REFERENCE.behind_refusal(action, refusal) == REFERENCE.topics.get(topic)


def test_an_event_and_a_rule_link_to_the_topic_that_lists_them():
    assert (REFERENCE.behind_event("gained").id, REFERENCE.behind_rule("price").id) == (
        "focus",
        "shop",
    )


@pytest.mark.parametrize(
    "book",
    [
        {"topic": []},
        {"topics": [{"id": "", "section": "", "title": "", "text": "", "verb": []}]},
        {"calculators": {"price": {"title": "", "results": {}, "setting": {}}}},
        {"readings": [{"about": "", "taken": "", "why": ""}]},
    ],
)
def test_a_misspelt_key_in_a_games_reference_is_not_passed_over(book):
    with pytest.raises(msgspec.ValidationError, match="unknown field"):
        msgspec.convert(book, Handbook)
