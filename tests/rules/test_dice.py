from campaign.rules.action_run import LiveReplies, Run
from campaign.rules.actions import Table
from campaign.rules.cards import Library
from campaign.rules.dice import D6, Die, roll_together
from campaign.rules.questions import Answer


def rolling(pool, results):
    def play():
        results.extend((yield from roll_together(pool, why="to see")))

    return Run(Table(None, Library(), 0), play(), secret=False)


def test_one_die_twice_in_a_pool_gives_each_its_own_faces():
    by_app, real = [], []
    rolling([(D6, 2), (D6, 1)], by_app).answer(LiveReplies("s", {}, app_rolls=True))
    assert [len(faces) for faces in by_app] == [2, 1]
    given = {"d6": [4, 2, 6]}
    rolling([(D6, 2), (D6, 0), (D6, 1)], real).answer(
        LiveReplies("s", {}, app_rolls=False, given=given)
    )
    assert real == [[4, 2], [], [6]]


def test_a_stored_answer_still_fits():
    results = []
    run = rolling([(D6, 2), (Die.numbered(8), 0), (Die.numbered(4), 1)], results)
    run.repeat([Answer("roll:d6+d4", {"d6": [3, 5], "d4": [1]})])
    assert results == [[3, 5], [], [1]]


def test_each_kind_of_die_has_its_line_and_is_named_only_beside_another():
    def told(*pool, **given):
        run = rolling(pool, [])
        run.answer(LiveReplies("s", {}, app_rolls=False, given=given))
        return [event.tell(None) for event in run.events]

    assert told((D6, 2), d6=[3, 5]) == ["The table rolled 3 and 5 to see."]
    assert told((D6, 1), (Die.numbered(4), 1), d6=[3], d4=[1]) == [
        "The table rolled 3 on the D6 to see.",
        "The table rolled 1 on the D4 to see.",
    ]


def test_the_app_rolls_by_default_unless_the_roll_is_by_hand():
    def is_asked(**how):
        run = Run(Table(None, Library(), 0), roll_together([(D6, 1)], why="", **how), secret=False)
        run.answer(LiveReplies("s", {}, app_rolls=True))
        return run.question is not None

    assert (is_asked(), is_asked(by_hand=True)) == (False, True)


def test_one_dies_input_runs_from_1_or_from_not_rolled_if_it_is_optional():
    needed, optional = D6.single("x", "X"), D6.single("x", "X", optional=True)
    assert (needed.min, needed.max, needed.required) == (1, 6, True)
    assert (optional.min, optional.max, optional.show(optional.default)) == (0, 6, "Not rolled")
