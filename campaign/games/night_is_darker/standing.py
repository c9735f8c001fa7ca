"""Where the group is, what is half done, and what comes next."""

from collections.abc import Iterator

from campaign.games.night_is_darker import downtime, endings, shopping
from campaign.games.night_is_darker.plan import Starting
from campaign.games.night_is_darker.state import Night
from campaign.rules.game import Standing
from campaign.rules.words import listed


def standing(state: Night) -> Standing:
    hunt, last = state.hunt, next(reversed(state.results), None)
    played = state.underway.hunt if state.underway else last
    chapter = f"Hunt {played}" if played else "Setting out"
    if state.ending:
        ending = endings.known(state)[state.ending]
        return Standing(ending.status, chapter, "The end", ending.title)
    if hunt and state.underway:
        return Standing("playing", chapter, "", hunt.name, "Finish the Hunt and record its result")
    if routes := downtime.open_routes(state):
        ahead = "Choose: " + listed((route.label.lower() for route in routes), "or")
    else:
        ahead = hunt.name if hunt else "Close the campaign"
    if last is None:
        where = f"Before Hunt {state.next_hunt}"
        return Standing("playing", chapter, "", where, ahead, tuple(_half_done(state)))
    where = f"Downtime after Hunt {last}"
    return Standing("playing", chapter, "Downtime", where, ahead, tuple(_half_done(state)))


def _half_done(state: Night) -> Iterator[str]:
    if waiting := [hunter.name for hunter in state.party if hunter.to_draw != Starting()]:
        yield f"Starting cards to draw: {listed(waiting)}"
    if turned := [hunter.name for hunter in downtime.uncured(state)]:
        yield f"Transfusion due: {listed(turned)}"
    if state.downtime:
        pupils = [
            hunter.name
            for hunter in (state.hunters[who] for who in state.downtime.rests)
            if hunter.focus
            and hunter.status != "retired"
            and not shopping.cannot_train(state, state.downtime, hunter)
        ]
        if pupils:
            yield f"May still train: {listed(pupils)}"
