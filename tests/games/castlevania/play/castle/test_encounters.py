"""Drawing an encounter, and Juste's Fairy Journal."""

from campaign.games.castlevania.play.castle.encounters import EncounterSought
from tests.games.castlevania.dracula import held, lord_game, play_on_the_hunter, with_a_real_hand
from tests.games.castlevania.party import Party, labels


def test_an_encounter_is_filed_under_its_hunter_and_under_dracula_if_he_must_play_it():
    state = Party().state
    events = [EncounterSought("h1", from_dracula=his) for his in (False, True)]
    assert [(one.tell(state), one.concerns(state)) for one in events] == [
        ("Simon has an encounter.", ("h1",)),
        ("Simon waits for Dracula's card.", ("h1", "dracula")),
    ]


def with_the_journal(*others):
    table = Party("juste", *others)
    table.grant("Fairy Journal")
    table.set(hearts=5)
    return table


def test_the_fairy_journal_trades_a_monster_for_another_once_a_turn():
    table = with_the_journal()
    table.meet()
    table.take("fairy-journal")
    table.answer(card="monster:Belfry Bat")
    assert [foe.name for foe in table.state.foes.values()] == ["Belfry Bat"]
    assert (table.state.discards, table.offered("fairy-journal")) == (("monster:Dummy",), [])


def test_the_fairy_journal_is_too_late_once_the_battle_has_begun():
    table = with_the_journal()
    table.meet()
    table.attack("srrrr")
    assert table.offered("fairy-journal") == []


def test_the_fairy_journal_is_no_use_on_another_hunters_monster():
    table = with_the_journal("simon")
    table.skip_to("h2")
    table.meet()
    table.skip_to("h1")
    assert table.offered("fairy-journal") == []


def test_against_a_lord_the_fairy_journal_makes_him_play_another_monster():
    table = lord_game("juste")
    table.grant("Fairy Journal")
    table.set(hearts=2)
    play_on_the_hunter(table, "Kennel Horror", refill="event:Zead")
    table.take("fairy-journal")
    assert labels(table.actions["play-card"]) == ["Belfry Bat"]
    table.do("play-card")
    assert (list(held(table)), table.state.discards) == (["Merchant", "Zead", "Kennel Horror"], ())


def test_the_fairy_journal_goes_to_the_deck_if_he_has_no_other_monster():
    table = lord_game("juste", hand=["monster:Belfry Bat", "event:Zead", "event:Merchant"])
    table.grant("Fairy Journal")
    table.set(hearts=2)
    play_on_the_hunter(table, "Belfry Bat", refill="event:Hammer")
    table.take("fairy-journal")
    assert (table.question.label, table.question.seat) == ("Draw a monster for Juste", "h1")


def test_with_a_real_hand_the_fairy_journal_leaves_the_card_to_him():
    table = with_a_real_hand()
    table.grant("Fairy Journal")
    table.set(hearts=2)
    table.meet()
    table.take("fairy-journal")
    assert table.state.lord.hand == {}
