import pytest

from campaign.errors import BadValuesError
from campaign.games.night_is_darker.cards.kinds import VAMPIRE
from tests.games.night_is_darker.order import alone, during_hunt


def spawned(table):
    return [(one.name, one.status) for one in table.hunt_view.vampires]


def wrapped_benny():
    table = during_hunt(19)
    table.do("spawn:desmodus")
    table.fight("strike", "Desmodus 1", "Benny", hits=2)
    return table


def test_vampires_are_placed_asleep_by_day_and_awake_by_night():
    table = during_hunt(19)
    table.do("spawn:thrall")
    table.do("spawn:giant-bat", status="awake")
    table.run_clock_to(7)
    table.do("spawn:thrall")
    assert spawned(table) == [
        ("Thrall 1", "asleep"),
        ("Giant Bat 1", "awake"),
        ("Thrall 2", "awake"),
    ]


@pytest.mark.parametrize(
    ("replace", "alternate", "kinds"),
    [
        ("nobody", True, "Warrior Thrall Warrior Warrior"),
        ("warriors", False, "Desmodus Thrall Desmodus Desmodus"),
        ("warriors", True, "Desmodus Thrall Warrior Desmodus"),
        ("thralls", False, "Warrior Desmodus Warrior Warrior"),
    ],
)
def test_the_desmodus_replacement_options(replace, alternate, kinds):
    table = during_hunt(19, desmodus_replace=replace, desmodus_alternate=alternate)
    for kind in ("warrior", "thrall", "warrior", "warrior"):
        table.do(f"spawn:{kind}")
    assert [one.kind for one in table.hunt_view.vampires] == kinds.split()


def test_an_attack_is_logged_with_its_hits_and_faces():
    table = during_hunt(19)
    table.do("spawn:upyr")
    table.fight("attack", "Upyr 1", "Benny", hits=2, faces=[5, 6, 1])
    assert table.log[-2:] == [
        "Benny attacked Upyr 1 for 2 Hits, rolling 5, 6 and 1.",
        "Upyr 1 took 2 Wounds, and has 2.",
    ]


def test_attacks_can_be_logged_without_tracking_vampires():
    table = during_hunt(19)
    table.do("untrack:vampires")
    table.do("strike:untracked", hunter="h2", hits=3)
    assert table.afield("Sebastian").wounds == 3


def test_health_is_typed_once_for_a_type_and_then_wounds_destroy():
    table = during_hunt(19)
    table.do("spawn:warrior")
    table.do(f"health:{table.vampire('Warrior 1').id}", health=2)
    table.finish()
    table.begin()
    table.do("spawn:warrior")
    table.fight("attack", "Warrior 1", "Benny", hits=1)
    table.fight("attack", "Warrior 1", "Magenta", hits=1)
    assert table.log[-1] == "Magenta destroyed Warrior 1."
    assert [card.name for card in table.runner.library.of(VAMPIRE)] == ["Warrior"]


@pytest.mark.parametrize(
    ("kind", "hits", "wrapped"),
    [("desmodus", 1, False), ("desmodus", 2, True), ("desmodus", 3, True), ("upyr", 3, False)],
)
def test_envelop_takes_a_desmodus_and_two_hits_in_one_attack(kind, hits, wrapped):
    table = during_hunt(19)
    table.do(f"spawn:{kind}")
    for _ in range(1 if wrapped else 2):
        table.fight("strike", f"{kind.title()} 1", "Benny", hits=hits)
    assert bool(table.afield("Benny").wrapped_by) == wrapped


def test_a_wrapped_hunter_can_only_break_free():
    table = wrapped_benny()
    for action in ("leave", "pick-up", "find"):
        assert table.refusal(action, "Benny") == "Benny is Wrapped, and must Break Free first."
    with pytest.raises(BadValuesError, match="pick Sebastian or Magenta"):
        table.fight("attack", "Desmodus 1", "Benny")
    table.do("break-free", hunter="Benny")
    assert table.refusal("leave", "Benny") is None


def test_a_desmodus_that_holds_a_hunter_only_squeezes_for_one_hit():
    table = wrapped_benny()
    assert "all it does is Squeeze" in table.refusal(f"strike:{table.vampire('Desmodus 1').id}")
    table.do("squeeze", hunter="Benny")
    assert table.afield("Benny").wounds == 3


def test_only_the_death_of_that_desmodus_frees_its_captive():
    table = wrapped_benny()
    table.do("spawn:desmodus")
    table.fight("destroy", "Desmodus 2", "Magenta")
    assert table.afield("Benny").wrapped_by
    table.fight("destroy", "Desmodus 1", "Magenta")
    assert table.afield("Benny").wrapped_by is None


def test_a_hunter_who_is_marked_wrapped_by_hand_is_freed_by_that_death_too():
    table = during_hunt(19)
    table.do("spawn:desmodus")
    table.do("wrap", hunter="Benny")
    table.fight("destroy", "Desmodus 1", "Magenta")
    assert "Benny is no longer Wrapped." in table.log


def test_a_vampire_keeps_a_name_apart_from_the_hunters():
    table = during_hunt(19, hunter_3="Thrall 1")
    table.do("spawn:thrall")
    table.do("spawn-other", name="Benny", elder=True)
    assert [one.name for one in table.hunt_view.vampires] == ["Thrall 1 (2)", "Benny (2)"]


def test_a_wrapped_hunter_cannot_use_what_they_carry():
    table = during_hunt(19)
    table.do("find", hunter="Benny")
    assert table.log[-1] == "Benny found an unnamed Item."
    table.do("wrap", hunter="Benny")
    for action in ("drop", "trade"):
        assert table.refusal(action, "Benny") == "Benny is Wrapped, and must Break Free first."


@pytest.mark.parametrize("later", ["end-turn:h1", "next-round"])
def test_only_the_opening_encounter_of_hunt_22_is_placed_awake_by_day(later):
    table = during_hunt(22)
    table.do("room-encounter")
    table.do(later)
    table.do("spawn:thrall")
    assert table.vampire("Thrall 1").status == "asleep"


def test_a_second_desmodus_does_not_take_over_a_wrapped_hunter():
    table = wrapped_benny()
    table.do("spawn:desmodus")
    table.fight("strike", "Desmodus 2", "Benny", hits=2)
    assert table.afield("Benny").wrapped_by == table.vampire("Desmodus 1").id


def test_a_kill_takes_its_focus_in_the_same_step():
    table = during_hunt(19)
    table.do("spawn:thrall")
    table.fight("destroy", "Thrall 1", "Benny", focus=1)
    assert table.state.hunters["h1"].focus == 1
    table.undo()
    assert (table.state.hunters["h1"].focus, len(spawned(table))) == (0, 1)


def test_an_attack_gives_the_focus_only_if_it_kills():
    table = during_hunt(19)
    table.do("spawn:thrall")
    table.do(f"health:{table.hunt_view.vampires[0].id}", health=3)
    table.fight("attack", "Thrall 1", "Benny", hits=2, focus=1)
    assert table.state.hunters["h1"].focus == 0
    table.fight("attack", "Thrall 1", "Benny", hits=1, focus=1)
    assert (table.state.hunters["h1"].focus, spawned(table)) == (1, [])


def test_a_removed_vampire_is_no_kill_and_no_two_share_a_name():
    table = during_hunt(19)
    for _ in range(2):
        table.do("spawn:desmodus")
    table.do(f"remove:{table.hunt_view.vampires[0].id}")
    table.do("spawn:desmodus")
    assert [one.name for one in table.state.hunting.vampires.values()] == [
        "Desmodus 2",
        "Desmodus 3",
    ]


def test_neither_a_hunts_own_elder_nor_a_captor_can_be_removed():
    for table in (during_hunt(20), wrapped_benny()):
        assert [one for one in table.actions if one.startswith("remove:")] == []


def test_health_is_shared_by_the_vampires_of_one_id_card_only():
    table = alone(19)
    for kind in ("desmodus", "thrall", "warrior"):
        table.do(f"spawn:{kind}")
    table.do(f"health:{table.vampire('Thrall 1').id}", health=3)
    for kind in ("upyr", "giant-bat", "thrall"):
        table.do(f"spawn:{kind}")
    assert [one.health for one in table.hunt_view.vampires] == [0, 3, 0, 0, 0, 3]


def test_another_type_is_known_by_its_name_in_any_case():
    table = alone(19)
    table.do("spawn-other", name="Orla", elder=True)
    table.do("spawn-other", name="thrall", elder=True)
    table.do("spawn-other", name="orla")
    placed = [(one.kind, one.elder) for one in table.hunt_view.vampires]
    assert placed == [("Orla", True), ("Thrall", False), ("Orla", True)]
    assert table.field("spawn-other", "name").hint == "Known so far: Orla."


def test_each_sleeper_can_be_woken_and_two_at_once():
    table = alone(20)
    table.do("spawn:thrall", status="awake")
    waking = [one.label for key, one in table.actions.items() if key.startswith("wake")]
    assert waking == ["Wake them all", "Evaki wakes", "Theyr wakes"]


def test_only_kophas_has_kophass_rules():
    table = alone(22)
    for kind in ("desmodus", "thrall"):
        table.do(f"spawn:{kind}")
    labels = [one.label for key, one in table.actions.items() if key.startswith("destroy")]
    assert labels == ["Defeat Kophas", "Destroy Desmodus 1", "Destroy Thrall 1"]


def test_the_next_to_act_is_the_likeliest_to_fight():
    table = alone(20, 4)
    table.do("end-turn", hunter="Benny")
    assert table.field(f"attack:{table.vampire('Evaki').id}", "hunter").default == "h2"


def test_only_a_free_desmodus_can_wrap():
    table = alone(19)
    for kind in ("desmodus", "thrall", "desmodus"):
        table.do(f"spawn:{kind}")
    table.do("spawn-other", name="Acolyte")
    table.do("wrap", hunter="Benny")
    assert table.options("wrap:h2", "by") == ["Desmodus 2"]


def test_a_vampires_attack_concerns_its_target():
    table = alone(20)
    table.fight("strike", "Evaki", "Sebastian", hits=0)
    attack = next(event for event in table.events if type(event).__name__ == "Attacked")
    assert attack.concerns(table.state) == ("h2",)


def test_an_elder_is_any_vampire_of_that_rank_and_no_other_type():
    table = alone(20)
    table.do("spawn:thrall")
    targets = ("Desmodus", "Elder", "Evaki", "Thrall", "Warrior")
    matches = [list(filter(table.vampire(name).is_a, targets)) for name in ("Evaki", "Thrall 1")]
    assert matches == [["Elder", "Evaki"], ["Thrall"]]
