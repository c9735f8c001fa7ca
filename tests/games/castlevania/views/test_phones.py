"""What each player's own phone shows and may do."""

import pytest

from campaign.errors import ForbiddenError
from campaign.games.castlevania import GAME
from campaign.rules.seat_view import SeatView
from tests.games.castlevania.party import Party, dice
from tests.support.keys import OpenTable
from tests.support.tables import StoredTable


def phone_of(table, seat):
    return SeatView(table.runner, seat, frozenset([seat]))


@pytest.fixture
def after_a_boss(app):
    table = StoredTable(app, GAME, mode="lord", app_rolls=True)
    table.do("prepare")
    table.answer(choice=table.question.fields[0].options[0].value)
    table.answer(powers=["bleed", "raise"])
    table.do("send:h1", stage=1, space=30)
    table.do("engage")
    table.do(f"harm:{table.state.boss.id}", damage=999)
    table.answer(choice=table.question.fields[0].options[0].value)
    return table


def test_draculas_phone_waits_while_the_hunters_thin_his_hand(after_a_boss, app):
    page = OpenTable(app).player(after_a_boss, "dracula").get(after_a_boss.url)
    assert ("do-thin-hand" in page.forms, "Waiting for the others" in page.text) == (False, True)


def test_any_hunters_phone_thins_his_hand(after_a_boss, app):
    phone = OpenTable(app).player(after_a_boss, "h2")
    page = phone.send(phone.get(after_a_boss.url), "do-thin-hand")
    assert "is out of the game" in page.text


def test_a_screen_that_dracula_holds_is_passed_back_for_the_thinning(after_a_boss, site):
    page = site.get(f"{after_a_boss.url}?seat=dracula")
    assert ("do-thin-hand" in page.forms, "Pass the screen back" in page.text) == (False, True)


def test_draculas_key_does_nothing_that_is_the_hunters_to_do():
    table = Party(mode="lord", real_hand=True)
    table.prepare()
    table.event("Aeon, the Village Chef")
    table.do("effect:h1", effect="monster", chance="app")
    for verb in ("hour-on", "harm", "dismiss", "discard-event"):
        with pytest.raises(ForbiddenError):
            phone_of(table, "dracula").meant(table.actions[table.offered(verb)[0]], {})


def test_dracula_names_both_locations_of_the_room_of_illusion_on_his_own_phone():
    table = Party(mode="lord", real_hand=True, map_deck="locations")
    table.do("prepare")
    asked = [table.question.seat]
    table.answer(card="location:Room of Illusion")
    assert [*asked, table.question.seat] == ["dracula", "dracula"]


@pytest.mark.repeats
@pytest.mark.parametrize(
    ("hp", "letters", "told"),
    [
        (16, "ssrrr", "Simon stays at 16 HP"),
        (15, "ssrrr", "Simon goes from 15 to 16 HP"),
        (1, "sxxxx", "Simon goes from 1 to 0 HP"),
    ],
)
def test_a_waiting_roll_says_what_it_really_does_to_the_hunter(app, site, hp, letters, told):
    table = StoredTable(app, GAME, mode="lord", real_hand=True)
    table.do("prepare")
    table.answer(powers=["bleed", "raise"])
    table.do("effect:h1", effect="monster")
    table.answer(card="monster:Hollow Cuirass")
    if hp < 16:
        table.rule("hunters.h1.hp", hp)
    table.do(next(key for key in table.actions if key.startswith("attack:")))
    table.answer(combat=dice(letters))
    assert told in site.get(table.url).text


def test_play_goes_on_by_phone_after_a_hunter_becomes_dracula_on_their_own_turn(app):
    table = StoredTable(app, GAME, real_hand=True)
    open_table = OpenTable(app)
    phones = {seat: open_table.player(table, seat) for seat in ("h1", "h2")}
    table.refresh()
    table.do("effect:h1", effect="encounter")
    table.answer(card="event:Lord of the Castle")
    table.answer(combat=dice("xxxxx"))
    table.do("prepare")
    table.answer(powers=["bleed", "raise"])
    assert phones["h1"].get(table.url).status == 200
    page = phones["h2"].send(phones["h2"].get(table.url), "do-end-turn")
    assert "Maria's turn" in page.text


def test_the_castle_maps_page_offers_the_stages_ahead(app, site):
    table = StoredTable(app, GAME)
    table.do("effect:h1", effect="encounter")
    table.answer(card="event:Castle Map")
    table.answer(card="event:Merchant")
    page = site.send(site.get(table.url), "answer-spot-4", space=7)
    assert "“Merchant” waits on stage 4, space 7" in page.text
