"""What every game must do. A game's `tests/games/<game>/plays.py` says how to play it:

SETUPS       setup values by name: one for each mode
SEEDS        how many random plays of each setup, in memory
LONGEST      the most steps that a play may take
ENDINGS      every ending, and `ending(state)`, which names the one that was reached
weight       `weight(state, action)`: how often random play should pick an action
SCRIPTS      functions that play what random play seldom reaches, and return their Match
disguise     for a game with secrets, `disguise(state, seat)`: a state that differs from this one,
             but only in what that seat (or None, the public) may not know
"""

import importlib
import random
from collections import Counter
from types import SimpleNamespace

import msgspec
import pytest

from campaign import games
from campaign.history.correction.drafts import Draft
from campaign.history.correction.past import PastLine
from campaign.history.correction.rebase import Rebase
from campaign.rules.match import Match
from campaign.rules.runner import Runner
from campaign.rules.seat_view import SeatView
from campaign.service import Questledger
from campaign.store.views.rebuild import no_progress
from tests.games.from_file import plays as file_plays
from tests.games.from_file.tables import FILES
from tests.support.keys import OpenTable
from tests.support.paper import from_paper, with_a_guest
from tests.support.random_play import some_values, take_a_step, verb
from tests.support.site import pdf_pages
from tests.support.tables import StoredTable, past_steps

GAMES = [*games.GAMES, *file_plays.GAMES]
STORED_STEPS = 120  # enough for two snapshots
REPLAYED_SEEDS, REPLAYED_STEPS = 1, 250


def plays_of(game):
    return importlib.import_module(f"tests.{game.folder.replace('/', '.')}.plays")


each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
each_mode = pytest.mark.parametrize(
    ("game", "setup"),
    [
        pytest.param(game, setup, id=f"{game.id}-{name}")
        for game in GAMES
        for name, setup in plays_of(game).SETUPS.items()
    ],
)


@pytest.fixture
def app(app, game):
    """Knows the game, even if that is a file which is not on every shelf."""
    if game.is_from_file:
        app.game_files.add(FILES[game.id].read_bytes())
    return app


@pytest.fixture(scope="module", params=GAMES, ids=lambda game: game.id)
def played(request, sized):
    """A game's scripted and random plays, and the verbs that were on offer in the random ones."""
    game, plays = request.param, plays_of(request.param)
    at_random, offered, doubled = {}, set(), set()
    for name, setup in plays.SETUPS.items():
        for seed in range(sized(plays.SEEDS, quick=1)):
            rng, table = random.Random(f"{name} {seed}"), Match(game, str(seed), **setup)
            for _ in range(sized(plays.LONGEST, quick=40)):
                if table.standing.status != "playing":
                    break
                ids = Counter(one.id for one in game.actions(table.state, table.runner.library))
                doubled |= {one for one, count in ids.items() if count > 1}
                offered |= set(map(verb, ids))
                take_a_step(table, rng, plays.weight)
            at_random[name, seed] = table
    tables = [*at_random.values(), *(script() for script in sized(plays.SCRIPTS, quick=[]))]
    tables += [from_paper(game), with_a_guest(game)]
    return SimpleNamespace(
        game=game, tables=tables, at_random=at_random, offered=offered, doubled=doubled
    )


@pytest.mark.full_size
def test_random_play_ends(played):
    endless = [key for key, table in played.at_random.items() if table.standing.status == "playing"]
    assert endless == []


@pytest.mark.full_size
def test_play_meets_every_action(played):
    taken = {verb(step.outcome.move.target) for table in played.tables for step in table.steps}
    assert played.offered - taken == set()


@pytest.mark.full_size
def test_play_meets_every_event(played):
    seen = {type(event) for table in played.tables for event in table.events}
    assert set(played.game.events.family()) - seen == set()


@pytest.mark.full_size
def test_play_meets_every_ending(played):
    plays = plays_of(played.game)
    assert set(plays.ENDINGS) - {plays.ending(table.state) for table in played.tables} == set()


def test_no_two_actions_on_offer_share_an_id(played):
    assert played.doubled == set()


def test_every_event_has_a_line_of_log(played):
    assert all(line.strip() for table in played.tables for line in table.log)


def test_events_and_states_are_read_back_as_they_were_stored(played):
    for table in played.tables:
        assert [_stored_and_read(event) for event in table.events] == table.events
        assert _stored_and_read(table.state) == table.state


def _stored_and_read(value):
    return msgspec.json.decode(msgspec.json.encode(value), type=type(value))


@each_mode
@pytest.mark.repeats
def test_replay_undo_and_pages_agree_with_live_play(game, setup, app, site, sized):
    rng, weight = random.Random(1), plays_of(game).weight
    table = StoredTable(app, game, "<b>Łucja's</b> table", **setup)
    positions, open_table, phones = [table.runner.position], OpenTable(app), {}
    while table.standing.status == "playing" and len(positions) < sized(STORED_STEPS, quick=3):
        take_a_step(table, rng, weight)
        positions.append(table.runner.position)
        if len(positions) % 3 == 0 or table.standing.status != "playing":
            _check_page(site.get(table.url))
            # In turn: as the seat that is waited on, as some player, and on the table display.
            seat = rng.choice(list(table.scene.seats))
            if seat not in phones:
                phones[seat] = open_table.player(table, seat)
                table.refresh()
            client, path = [
                (site, f"?seat={table.standing.waiting_on or ''}"),
                (phones[seat], ""),
                (phones[seat], f"/characters/{seat}"),
                (site, "/display"),
            ][len(positions) // 3 % 4]
            _check_page(client.get(table.url + path))

    links = {link for link in site.get(table.url).links if link.startswith(table.url)}
    links |= {f"{table.url}/characters/{seat}" for seat in table.scene.seats}
    for link in sorted(links):
        _check_page(site.get(link))

    with Questledger(app.folder) as restarted:
        assert restarted.campaigns.scene(table.id).seat_view.runner.position == positions[-1]
    for earlier in reversed(positions[:-1]):
        table.undo()
        assert table.runner.position == earlier
    for later in positions[1:10]:
        table.redo()
        assert table.runner.position == later


@each_mode
@pytest.mark.repeats
def test_play_runs_again_to_the_same_events_whatever_cards_were_typed_in_since(game, setup, sized):
    plays = plays_of(game)
    steps = sized(REPLAYED_STEPS, quick=30)
    for seed in range(REPLAYED_SEEDS):
        rng, table = random.Random(seed), Match(game, str(seed), **setup)
        while table.standing.status == "playing" and len(table.steps) < steps:
            take_a_step(table, rng, plays.weight)
        line = PastLine(game, lambda game, cards=table.runner.library: cards, past_steps(table))
        rebase = Rebase(line, Draft(additions={1: ()}), None, None)
        rebase.run(no_progress)
        assert [
            (conflict.step.summary, conflict.refusal) for conflict in rebase.conflicts[:1]
        ] == []
        for step in rebase.steps:
            assert step.outcome.events == step.beside.events


def _check_page(page):
    assert page.status == 200, page.text
    assert "b" not in page.tags, "a name became markup"
    assert [name for name, count in page.ids.items() if count > 1] == []
    assert ' style="' not in page.html, "the content security policy forbids inline styles"


@each_mode
@pytest.mark.repeats
def test_a_ruling_can_set_every_value_and_play_goes_on(game, setup, sized):
    rng, weight = random.Random(2), plays_of(game).weight
    for _ in range(sized(5, quick=1)):
        table = Match(game, **setup)
        for _ in range(sized(60, quick=15)):
            if table.standing.status == "playing":
                take_a_step(table, rng, weight)
            value = rng.choice(list(table.runner.tracked.values()))
            new = some_values([value.fields[0]], rng).get("value", value.field.default)
            if new != value.field.default and not table.question:
                lines = len(table.log)
                table.rule(value.key, new)
                assert value.label in table.log[lines] or "secret" in table.log[lines]


@each_mode
def test_no_seat_can_tell_what_is_kept_from_it(game, setup, sized):
    plays, rng, table = plays_of(game), random.Random(3), Match(game, **setup)
    for _ in range(sized(300, quick=20)):
        if table.standing.status != "playing":
            break
        take_a_step(table, rng, plays.weight)
        seats = list(game.seats(table.state))
        if not any(seat.has_secrets for seat in seats):
            assert game.seen_by(table.state, None) == table.state
            continue
        for viewer in (None, *(seat.id for seat in seats)):
            other = msgspec.structs.replace(
                table.runner.position, state=plays.disguise(table.state, viewer)
            )
            disguised = Runner(game, other, table.runner.library)
            assert _all_seen(table.runner, viewer) == _all_seen(disguised, viewer)


def _all_seen(runner, viewer):
    seat_view = SeatView(runner, viewer)
    actions = [action for action in seat_view.actions.values() if not seat_view.is_hidden(action)]
    return (
        seat_view.state,
        runner.game.standing(runner.position.state),
        [(action.id, action.label, action.fields, action.refusal) for action in actions],
        [(key, value.field) for key, value in seat_view.tracked.items()],
    )


@each_game
@pytest.mark.repeats
def test_the_setup_page_shows(game, site):
    _check_page(site.get(f"/games/{game.id}/new"))


@pytest.mark.parametrize("game", [one for one in GAMES if one.sample], ids=lambda game: game.id)
@pytest.mark.full_size
def test_the_sample_plays_and_prints(game, app, client, site):
    campaign = app.samples.load(game)
    _check_page(site.get(f"/campaigns/{campaign}"))
    prints = client.get(f"/api/v1/campaigns/{campaign}/prints").json["prints"]
    for one in prints:
        if one["kind"] != "log" or one is prints[-1]:
            assert game.sample.name in pdf_pages(client.get(one["url"]).data)[0]


@each_game
def test_every_setup_field_has_a_default(game):
    assert Match(game).standing.status == "playing"
