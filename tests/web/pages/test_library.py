from io import BytesIO

import pytest

from campaign.games import GAMES
from campaign.games.night_is_darker import GAME
from campaign.games.night_is_darker.cards.kinds import EQUIPMENT
from tests.support.keys import OpenTable
from tests.support.site import Page

CARDS = "/games/night-is-darker/cards/equipment"


def upload(site, content, card_set="Ours"):
    url, data = site.get(f"{CARDS}/import").forms["upload"]
    data["file"], data["v.set"] = (BytesIO(content), "cards.csv"), card_set
    return Page(site.client.post(url, data=data))


def on_sale(table):
    table.refresh()
    buy = table.actions.get("buy:h1")
    return [option.value for option in buy.fields[0].options] if buy else []


def test_a_card_is_added_found_edited_removed_and_brought_back(site):
    form = site.get(f"{CARDS}/card")
    listing = site.send(form, "card", name="<b>Flare", price="2", effect="Lights a Room")
    assert "<b>Flare Ours Price in Focus: 2" in listing.text
    assert "already" in site.send(form, "card", name="<b>flare", price="3").text
    assert "Flare" in site.get("/games/night-is-darker/cards?words=room+LIGHTS").text
    assert "Flare" not in site.get(f"{CARDS}?words=dark").text

    edit = site.get(next(link for link in listing.links if "name=" in link))
    assert "Price in Focus: 4" in site.send(edit, "card", price="4").text
    emptied = site.send(edit, "remove")
    assert "Removed cards (1)" in emptied.text
    assert "Removed cards" not in site.send(emptied, "back-1").text


def test_editing_or_removing_a_card_never_changes_the_past(app, resting):
    resting.do("buy-new:h1", name="Flare", price=2, effect="Bright")
    before = resting.state
    app.cards.save(GAME, EQUIPMENT, {"name": "Torch", "price": 7}, replacing="Flare")
    assert on_sale(resting) == ["Torch"]
    app.cards.remove(GAME, EQUIPMENT, "Torch")
    assert (on_sale(resting), resting.state) == ([], before)


def test_an_import_is_previewed_first(app, site):
    preview = upload(site, b"Name;Price\r\nFlare;2\r\nStake;1\r\n")
    assert "2 cards: 2 new" in preview.text
    assert app.cards.search(GAME, EQUIPMENT) == []
    assert "Stake" in site.send(preview, "confirm").text
    assert "0 new, 1 changed, 1 as before" in upload(site, b"name,price\nFlare,3\nStake,1").text


def test_the_preview_names_the_encoding_and_reads_the_file_again_in_another(app, site):
    preview = upload(site, b"name,price\n" + "Вурдалак".encode("cp1251") + b",2", "Big box")
    assert "read as Windows (Cyrillic)" in preview.text
    url, data = preview.forms["confirm"]
    again = Page(site.client.post(url, data={**data, "try": "cp1252"}))
    assert "read as Windows (Western)" in again.text
    assert app.cards.search(GAME, EQUIPMENT) == []
    site.send(again, "confirm")
    [card] = app.cards.search(GAME, EQUIPMENT)
    assert (card.name, card.set) == ("Âóðäàëàê", "Big box")


def test_a_player_reads_a_card_whole(app, stored):
    app.cards.save(GAME, EQUIPMENT, {"name": "Flare", "price": 2, "effect": "Lights a Room"})
    card = OpenTable(app).player(stored, "h1").get(f"{CARDS}/card?name=Flare")
    assert ("Lights a Room" in card.text, "card" in card.forms) == (True, False)


def test_a_bad_file_is_refused_and_adds_nothing(app, site):
    page = upload(site, b"name,price\nFlare,2\nStake,lots")
    assert (page.status, "Row 3, column price" in page.text) == (422, True)
    assert app.cards.search(GAME, EQUIPMENT) == []


def test_a_campaign_chooses_its_sets(app, site, resting):
    site.send(upload(site, b"name,price\nFlare,2", "Big box"), "confirm")
    resting.do("buy-new:h1", name="Stake", price=1)
    assert on_sale(resting) == ["Flare", "Stake"]
    site.send(site.get(f"{resting.url}/more"), "card-sets", card_sets=[""])
    assert on_sale(resting) == ["Stake"]
    assert app.history.branch(resting.id, resting.scene.head, "What if").unused_sets == ("Big box",)

    site.send(site.get("/games/night-is-darker/new"), "setup", name="Plain", card_sets=[""])
    assert app.campaigns.scene(app.campaigns.find("Plain")).unused_sets == ("Big box",)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.repeats
def test_every_kind_has_its_pages_and_its_cards_save_unchanged(app, site, client, game):
    for kind in game.cards:
        url = f"/games/{game.id}/cards/{kind.id}"
        assert [site.get(url + path).status for path in ("", "/card", "/import")] == [200] * 3
        assert client.get(f"{url}/template.csv").text.lstrip("\ufeff").startswith("name,")
        for card in app.cards.search(game, kind)[:1]:
            assert (
                card.name in Page(client.get(f"{url}/card", query_string={"name": card.name})).text
            )
            assert app.cards.save(game, kind, card.flat, card.name) == card


def test_a_kind_heads_its_page_with_a_capital_and_keeps_its_other_letters(site):
    assert "<h1>Monster cards</h1>" in site.get("/games/castlevania/cards/monster").html
    assert "Vampire ID" in site.get("/games/night-is-darker/cards").text
