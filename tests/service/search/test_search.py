"""Searching the rules, as players do."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from campaign.games import GAMES, night_is_darker
from campaign.games.castlevania.characters import ROSTER
from campaign.games.diablo.characters import ACTION_CARDS, CLASS_NAMES
from campaign.games.mini_rogue.characters import CHARACTERS
from campaign.games.night_is_darker.cards.kinds import EQUIPMENT, VAMPIRE_TYPES
from campaign.games.night_is_darker.state.plan import PRINTED
from campaign.service import Questledger, rules

QUESTIONS, UNTUNED = (
    tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
    for name in ("questions.toml", "untuned_questions.toml")
)
NAMES = {
    "castlevania": [hunter.name for hunter in ROSTER.values()],
    "diablo": [*CLASS_NAMES.values(), *(card.kind for card in ACTION_CARDS.values())],
    "mini-rogue": [
        named.name for one in CHARACTERS.values() for named in (one, one.combat, one.exploration)
    ],
    "night-is-darker": [
        *VAMPIRE_TYPES,
        *(hunt.title for hunt in PRINTED.hunts.values()),
        *(one.reward for hunt in PRINTED.hunts.values() for one in hunt.objectives),
    ],
    "bloodborne": ["Rifle Spear", "Stake Driver", "Beast Claw", "Chikage"],
}


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    with Questledger(tmp_path_factory.mktemp("search")) as app:
        yield lambda game, question: [
            hit.entry for hit in rules.search(app.cards, [app.games[game]], question)
        ]


@pytest.mark.repeats
@pytest.mark.parametrize(
    ("game", "question"), [(game, question) for game in QUESTIONS for question in QUESTIONS[game]]
)
def test_a_players_question_puts_its_answer_first(search, game, question):
    assert search(game, question)[0].title in QUESTIONS[game][question]


@pytest.mark.full_size
def test_questions_that_were_not_tuned_on_are_mostly_answered_first(search):
    """`pytest -s` shows the figures that docs/reference-and-prints.md gives."""
    answers = [
        [entry.title in titles for entry in search(game, question)[:3]]
        for game, questions in UNTUNED.items()
        for question, titles in questions.items()
    ]
    first, top_three = sum(any(hits[:1]) for hits in answers), sum(map(any, answers))
    print(f"Of {len(answers)}: {first} first, {top_three} in the first three")
    assert first >= 0.8 * len(answers)
    assert top_three >= 0.95 * len(answers)


@pytest.mark.repeats
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_card_and_setting_is_found_by_its_name(search, game, sized):
    settings = (value.title for value in rules.settings(game).values())
    for name in (*(card.name for card in game.shipped), *settings)[:: sized(1, quick=15)]:
        assert name in [entry.title for entry in search(game.id, name)[:5]]


@pytest.mark.repeats
@pytest.mark.parametrize("game", NAMES)
def test_every_character_skill_and_reward_is_in_the_first_hit_for_its_name(search, game, sized):
    for name in NAMES[game][:: sized(1, quick=5)]:
        first = search(game, name)[0]
        assert name.lower().rstrip("!") in " ".join((first.title, *first.lines)).lower()


@pytest.mark.parametrize("question", ["", '?"!', "NEAR(a b) OR *", "title:\x00", "🎲", "\ud800"])
def test_no_question_is_taken_for_the_indexs_own_syntax(search, question):
    assert not [entry for entry in search("diablo", question) if entry.title == "Strike"]


def test_a_tables_own_card_is_found_until_it_is_removed(app):
    game = night_is_darker.GAME

    def titles(question):
        return [hit.entry.title for hit in rules.search(app.cards, [game], question)]

    app.cards.save(game, EQUIPMENT, {"name": "Épée", "price": 2, "effect": "Pierces shadows."})
    assert titles("epee") == titles("piercing a shadow") == ["Épée"]
    app.cards.remove(game, EQUIPMENT, "Épée")
    assert titles("epee") == []


@pytest.mark.full_size
def test_starting_up_does_not_load_the_stemmer():
    check = "import sys, web.app; sys.exit('snowballstemmer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
