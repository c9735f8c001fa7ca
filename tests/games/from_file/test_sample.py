"""A file with scenarios enough gets a sample campaign."""

import pytest

from tests.games.from_file.tables import Table, scenarios, written

SIX = scenarios(*"ABCDEF")


class Script(Table):
    """Plays a sample in memory, and logs its notes and the breaks between its sessions."""

    def __init__(self, text):
        game = written(text)
        super().__init__(game, **game.sample.setup)
        game.sample.play(self)

    def note(self, words):
        self.log.append("(note)")

    def next_session(self):
        self.log.append("(break)")


@pytest.mark.parametrize(
    ("text", "has_one"),
    [
        (scenarios(*"ABCDE"), False),
        (SIX, True),
        (scenarios(*"ABCDEFG"), True),
        ("players = [4, 8]\n" + SIX, True),
        ("players = [5, 8]\n" + SIX, False),
    ],
)
def test_it_takes_six_scenarios_and_a_party_of_up_to_four(text, has_one):
    assert bool(written(text).sample) is has_one


@pytest.mark.parametrize(("players", "size"), [("1, 6", 3), ("1, 2", 2), ("4, 6", 4)])
def test_three_play_if_the_game_allows_it(players, size):
    assert len(Script(f"players = [{players}]\n{SIX}").state.playing) == size


def test_the_party_wins_loses_and_wins_again_over_three_sessions():
    table = Script("players = [1, 1]\n" + SIX)
    assert " ".join(table.log[3:]) == (
        "Brann won A. Brann won B. (note) (break) "
        "Brann won C. Brann lost D. (note) (break) "
        "Brann won D. Brann won E. (note)"
    )


def test_the_characters_take_different_classes_and_leave_other_choices_alone():
    choice = "choice.options = ['A', 'B', 'C']"
    table = Script(
        f"character.class = {{ setup = true, {choice} }}\ncharacter.mood.{choice}\n{SIX}"
    )
    assert (table.values("class"), table.values("mood")) == (["B", "C", "A"], ["A"] * 3)


def test_without_a_win_or_a_loss_the_first_outcome_is_taken():
    table = Script("every_scenario.outcome = { Fled = {}, Hid = {} }\n" + SIX)
    assert [one.outcome for one in table.state.plays] == ["Fled"] * 6


@pytest.mark.parametrize(
    ("ask", "answers"),
    [
        ("{ most = 21 }", "2 5 3 6 4 2"),
        ("{ most = 20 }", "0 1 0 1 0 1"),
        ("{ least = 4 }", "4 5 4 6 4 4"),
        ("{ options = ['A', 'B'] }", "A A A A A A"),
    ],
)
def test_answers_are_modest_and_vary_within_their_limits(ask, answers):
    table = Script(f"every_scenario = {{ ask.it = {ask}, always.say = '={{it}}' }}\n{SIX}")
    assert [line[1] for line in table.log if line[0] == "="] == answers.split()


def test_picks_go_round_the_party_also_when_they_are_asked_after_a_roll():
    effect = "{ roll.it = 'd6', if = 'it > 0', one.gold = 1 }"
    table = Script(f"character.gold.counter = {{}}\nevery_scenario.always = {effect}\n{SIX}")
    assert table.values("gold") == [2, 2, 2]
