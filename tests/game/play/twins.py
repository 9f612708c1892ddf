"""Two games that differ only in what has not come to light."""

from dataclasses import replace

from game import bots, catalog
from game.gizmos.actions import Research, Return, Skip
from game.gizmos.events import RowRefilled, SphereDrawn
from game.play.match import Match
from game.play.seats import COLOURS, Seat

SEATS = [Seat(name=colour, colour=colour) for colour in COLOURS[:3]]
RESEARCHER = 0  # the only seat that ever holds a secret


def twins(game, rounds):
    """Two matches of as many steps. They have other seeds, and other orders of all that stays face down."""
    first = _played(game, rounds)
    deal, renamed = {"eletrika": _eletrika_deal, "gizmos": _gizmos_deal}[game](first)
    second = Match(replace(first.setup, seed=first.setup.seed + 1, deal=deal), SEATS)
    for step in first.steps:
        words = str(step.action).split()
        second.play(second.state.parse(" ".join(renamed.get(word, word) for word in words)))
    assert second.setup.deal != first.setup.deal
    return first, second


def _played(game, rounds):
    match, bot = Match(catalog.prepare(game, len(SEATS), seed=4), SEATS), bots.create("easy", 4)
    while match.state.round <= rounds and not match.is_over:
        view = match.state.view(match.state.current_player)
        match.play(_gizmos_move(view, bot) if game == "gizmos" else bot.choose(view))
    return match


def _gizmos_move(view, bot):
    """One seat researches now and then, takes nothing, and puts the cards back one by one."""
    if view.turn.stage == "choose":
        return Skip()
    if view.turn.stage == "return":
        return Return(view.turn.research.cards[-1])
    if view.seat == RESEARCHER and view.round % 3 == 2 and view.why_not(Research(2)) is None:
        return Research(2)
    action = bot.choose(view)
    others = (each for each in view.legal_actions() if not isinstance(each, Research))
    return next(others) if isinstance(action, Research) else action


def _turned_round(names, public):
    hidden = [name for name in names if name not in public]
    return dict(zip(hidden, [*hidden[1:], *hidden[:1]], strict=True))


def _eletrika_deal(match):
    tiles = match.setup.deal["tiles"]
    renamed = _turned_round(tiles, set(tiles) - set(match.state.face_down))
    return match.setup.deal | {"tiles": [renamed.get(tile, tile) for tile in tiles]}, renamed


def _gizmos_deal(match):
    state, deal, renamed = match.state, {}, {}
    for level in (1, 2, 3):
        cards = match.setup.deal[f"level{level}"]
        renamed |= _turned_round(cards, set(cards) - set(state.decks[level]))
        deal[f"level{level}"] = [renamed.get(card, card) for card in cards]
    events = (event for step in match.steps for event in step.events)
    drawn = [event.energy for event in events if isinstance(event, RowRefilled | SphereDrawn)]
    return deal | {"draws": [*match.steps[0].before.row, *drawn]}, renamed
