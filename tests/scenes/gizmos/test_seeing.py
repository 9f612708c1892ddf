"""Whatever a careful player could count is on show, and nothing hides what a choice needs."""

from collections import Counter
from dataclasses import replace

import pygame as pg
import pytest

from game import bots, catalog
from game.gizmos.actions import Build, Pick, Research, Return, Skip
from game.gizmos.cards import ENERGIES, LEVELS
from game.play.match import Match
from scenes.gizmos.model import counting
from scenes.gizmos.model.things import LabOf, UnseenOf
from scenes.gizmos.sheets.lab import LabSheet
from scenes.gizmos.sheets.payment import PaymentSheet
from scenes.gizmos.sheets.unseen import CARDS_A_PAGE, UnseenSheet
from sprites.gizmos.cards.faces import effect_chip
from sprites.gizmos.icons import icon
from tests.game.gizmos.plays import box_with
from tests.scenes.gizmos.hands import position
from tests.scenes.gizmos.test_layout import LARGEST

SIZES = (1024, 640), (1366, 768), (2560, 1080)
BOTS = None, "easy", "easy", "easy"
# L2-17 costs three heat. L3-29 and L3-30 take one off level 2, L3-25 one off the archive.
# L2-30 doubles heat.
RIVALS = [
    {"gizmos": ["L3-30"], "archive": ["L2-07"], "spheres": {"heat": 2, "atomic": 2}},
    {"spheres": {"heat": 2}},
    {"gizmos": ["L2-30"], "spheres": {"heat": 2}},
]
BARGAINS = position("L3-29 L3-25", "L2-18", "L2-17 L1-01", rivals=RIVALS, heat=1)


@pytest.fixture
def sit(start):
    def sit(table, players=BOTS, size=(1024, 640)):
        return start(size=size, speed=0, auto_end=False).sit("gizmos", players, position=table)

    return sit


def pixels(driver, *rects):
    picture, zoom = driver.look(), driver.app.canvas.zoom
    return [pg.image.tobytes(picture.subsurface([side * zoom for side in rect]), "RGB") for rect in rects]


def played(players, steps):
    state, bot = catalog.start(catalog.prepare("gizmos", players, 4)), bots.create("easy", seed=1)
    for _ in range(steps):
        yield state
        state.apply(bot.choose(state.view(state.current_player)))


def ids(pile):
    return [card.id for card in pile.cards]


# Prices and threats.


def test_a_price_counts_the_discounts_of_whoever_would_pay_it(sit):
    model = sit(BARGAINS).model
    saved = {
        card: model.view.cards[card].cost - model.prices[card]
        for card in ("L1-01", "L2-17", "L2-18", "L2-07")
    }
    assert saved == {"L1-01": 0, "L2-17": 1, "L2-18": 2, "L2-07": 1}


def test_a_card_names_the_rivals_whose_spheres_discounts_and_converters_would_pay_for_it(sit):
    threats = sit(BARGAINS).model.threats
    assert (threats["L2-17"], threats["L1-01"], threats["L2-07"]) == ([1, 3], [1, 2, 3], [1])
    assert "L2-18" not in threats


def test_a_discount_and_a_threat_are_drawn_on_the_card(sit):
    plain = position(display="L2-17 L1-01")
    tables = plain, position("L3-29", display="L2-17 L1-01"), position(display="L2-17 L1-01", rivals=RIVALS)
    cards = [pixels(ana, ana.table.place("card:L2-17"))[0] for ana in map(sit, tables)]
    assert len(set(cards)) == 3


def test_a_rival_who_has_had_their_last_turn_threatens_nothing():
    seats = [
        {"spheres": {"heat": 1}},
        {"gizmos": [f"L2-{n:02}" for n in range(1, 16)]},
        {"spheres": {"heat": 1}},
    ]
    table = {"seats": seats, "display": {"level1": ["L1-01"]}}
    state = catalog.start(catalog.prepare("gizmos", 3, 1, position=table))
    for action in (Research(3), Skip(), Return(), state.parse("end")):
        state.apply(action)
    assert counting.threats(state.view(1), 1)["L1-01"] == [2]


def test_what_is_counted_agrees_with_the_full_state_all_through_a_game():
    builds = 0
    for state in played(3, 120):
        mover, public = state.current_player, state.view(None)
        assert counting.in_dispenser(public) == dict(zip(ENERGIES, state.dispenser, strict=True))
        for level in LEVELS:
            in_hand = state.researched if state.research_level == level else ()
            (unseen,) = counting.piles(state.view(mover), level, "public")
            assert Counter(ids(unseen)) == Counter((*state.decks[level], *state.removed[level], *in_hand))
        if state.stage == "action":
            threats = counting.threats(public, (mover + 1) % 3)
            legal = {action.card for action in state.legal_actions() if isinstance(action, Build)}
            assert {card for card, seats in threats.items() if mover in seats} == legal
            builds += len(legal)
    assert builds > 20


# Rivals' labs.


@pytest.mark.parametrize("way", ["pointer", "focus", "key"])
def test_a_rivals_whole_lab_shows_over_ones_own_and_leaves_the_display_and_the_log(sit, way):
    ana = sit(LARGEST)
    ana.key(pg.K_TAB) if way != "pointer" else None
    layout = ana.model.layout
    cards = [slot.rect.inflate(-60, -80) for slot in ana.model.places.display]
    lab, *kept = pixels(ana, layout.lab, layout.anchors.log, *cards)
    if way == "pointer":
        ana.move("group:1:build")
    elif way == "key":
        ana.key(pg.K_v)
    while way == "focus" and ana.model.hover != LabOf(1) and ana.play.age < 5:
        ana.key(pg.K_TAB)
    ana.wait(0.5)
    assert ana.scene.seat == 1 if way == "key" else ana.model.peek == LabOf(1)
    visited, *after = pixels(ana, layout.lab, layout.anchors.log, *cards)
    assert visited != lab and after == kept


def test_a_pointer_that_only_crosses_a_rival_changes_no_lab(sit):
    ana = sit(BARGAINS)
    ana.move("rival:2")
    ana.wait(0.1)
    assert ana.model.peek is None


def test_v_goes_through_the_rivals_and_back_and_the_mouse_does_too(sit):
    ana, seen = sit(BARGAINS), []
    for _ in range(3):
        ana.key(pg.K_v)
        seen.append(ana.scene.seat)
    ana.key(pg.K_v)
    assert seen == [1, 2, 3] and ana.scene is ana.play
    ana.click("rival:2")
    ana.wait(1)
    ana.click("rival:1")
    assert isinstance(ana.scene, LabSheet) and ana.has("card:L2-07")
    ana.wait(1)
    ana.click(ana.table.place("row:0").center)
    assert ana.scene is ana.play and ana.moves == []


# Decks.


def test_a_lone_person_is_shown_the_cards_that_they_put_under_a_deck_in_order(sit):
    ana = sit(position(top="L1-05 L1-13 L1-21"))
    for action in (Research(1), Skip(), Return("L1-21"), Return()):
        ana.make(action)
    ana.move("deck:1")
    ana.wait(0.5)
    unseen, under = ana.model.piles(1)
    assert ana.model.peek == UnseenOf(1)
    assert ids(under) == ["L1-21", "L1-05", "L1-13"]
    assert len(unseen.cards) == 29 and not set(unseen.cards) & set(under.cards)
    ana.key(pg.K_d)
    assert ana.scene.explanation.endswith("The 3 that you put under the deck are on page 2.")


def test_d_passes_over_an_empty_deck(sit):
    ana = sit(position() | {"deck_sizes": {"level1": 0}})
    ana.key(pg.K_d)
    assert ana.scene.level == 2


@pytest.mark.parametrize("by_keys", [False, True])
def test_every_unseen_card_of_a_set_of_two_thousand_can_be_reached(start, by_keys):
    card = {"level": 2, "energy": "heat", "cost": 2, "points": 2, "trigger": "file", "effect": "draw 1"}
    shipped = box_with().model_dump(by_alias=True)["cards"]
    box = box_with(cards=shipped | {f"own-{n}": card for n in range(2000 - len(shipped))})
    ana = start(size=(1024, 640), speed=0).sit("gizmos")
    ana.resume(Match(replace(catalog.prepare("gizmos", 2, 1), components=box, deal=None), ana.match.seats))
    ana.move("deck:2")
    ana.wait(0.5)
    ana.look()
    ana.key(pg.K_d) if by_keys else ana.click("unseen:2")
    ana.wait(1)
    assert isinstance(ana.scene, UnseenSheet)
    (unseen,), reached = ana.model.piles(2), []
    for _ in range(0, len(unseen.cards), CARDS_A_PAGE):
        reached += (widget.subject for widget in ana.scene.widgets() if widget.subject)
        ana.key(pg.K_PAGEDOWN) if by_keys else ana.click("page:next")
    assert reached == list(unseen.cards) and len(reached) > 1900


# What stays in sight.


@pytest.mark.parametrize("size", SIZES)
def test_a_research_of_fifteen_and_a_payment_leave_the_display_the_row_and_the_lab_bright(sit, size):
    ana = sit(LARGEST, size=size)
    places, layout = ana.model.places, ana.model.layout
    spheres = [places.in_row(place).inflate(-30, -50) for place in range(6)]
    cards = [slot.rect.inflate(-60, -80) for slot in places.display]
    engine = [slot.rect.inflate(-50, -8) for slot in places.lab.gizmos if slot.card.kind != "converter"]
    needed = [*spheres, *cards, *engine]
    before = pixels(ana, *needed)
    ana.click("deck:1")
    assert len(ana.model.places.tray) == 15 and pixels(ana, *needed) == before
    assert all(layout.desk.contains(slot.rect) and slot.scale >= 0.9 for slot in ana.model.places.tray)
    ana.drag(f"card:{ana.model.research.order[0]}", "ring")
    ana.wait(0.5)
    assert isinstance(ana.scene, PaymentSheet) and pixels(ana, *needed) == before


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 4])
def test_the_coachs_place_is_clear_of_the_log_and_of_every_choice(sit, size, players):
    ana = sit(position(), BOTS[:players], size)
    for _ in ("before a research", "in it"):
        places, anchors = ana.model.places, ana.model.anchors
        choices = [slot.rect for slot in (*places.display, *places.tray)]
        shared = [ana.table.place(name) for name in ("row", "decks", "prompt", "log", "tally")]
        assert anchors.coach.collidelist([*choices, *shared, places.lab.rect]) < 0
        assert anchors.coach.height >= 420
        ana.click("deck:1")


@pytest.mark.parametrize("size", SIZES)
def test_a_tip_about_a_research_covers_no_rival_and_no_card(sit, size):
    ana = sit(BARGAINS, size=size)
    ana.click("deck:1")
    layout, cards = ana.model.layout, [slot.rect for slot in ana.model.places.slots.values()]
    others = [*layout.rivals, layout.race, layout.anchors.log, layout.anchors.prompt]
    assert ana.play.coach.tips.shown.words.key.endswith("tip.research")
    assert ana.widget("tip").rect.collidelist([*cards, *others]) < 0


def test_turns_that_are_shown_again_keep_every_lab_and_price_as_they_were(sit):
    ana = sit(BARGAINS)
    for _ in BOTS:
        ana.make(Pick(ana.model.row[0]))
        ana.make(ana.model.end_action)
    prices = ana.model.prices
    ana.key(pg.K_F3)
    movers = set()
    while ana.scene is not ana.play:
        assert list(ana.model.places.seats) == [0, 1, 2, 3] and ana.model.prices == prices
        movers.add(ana.model.view.current_player)
        ana.wait(0.1)
    assert movers == {0, 1, 2, 3}


def test_the_reference_card_names_a_key_for_each_place_in_the_row(sit):
    ana = sit(position())
    ana.key(pg.K_h)
    assert ana.scene.footnote.startswith("1–6 pick a sphere")


def test_a_pointer_left_on_the_deck_hides_no_research_between_friends(sit):
    ana = sit(position(), (None, None))
    ana.click("deck:1")
    ana.key(pg.K_r)
    ana.wait(1)
    assert ana.model.peek is None and not ana.model.is_covered
    ana.key(pg.K_d)
    assert isinstance(ana.scene, UnseenSheet)


@pytest.mark.parametrize("is_paying", [False, True])
def test_nothing_that_opens_under_the_pointer_covers_a_research_or_a_payment(sit, is_paying):
    ana = sit(BARGAINS)
    if is_paying:
        ana.click("card:L1-01")
        ana.key(pg.K_p)
    else:
        ana.click("deck:1")
    ana.move(ana.table.place("prompt").center)
    ana.wait(1)
    desk = ana.model.layout.desk.inflate(-24, -24)
    before = pixels(ana, desk)
    assert ana.model.is_desk_taken
    for name in ("deck:1", "unseen:2", "gizmo:L3-25", "gizmo:L2-30", "card:L2-17", "row:2", "column:upgrade"):
        ana.move(ana.table.place(name).move(0, -4).center)
        ana.wait(1)
        assert pixels(ana, desk) == before, name


def test_no_close_up_covers_the_log(sit):
    ana = sit(position(archive="L1-02"), BOTS[:2])
    log = ana.model.anchors.log.inflate(-48, -48)
    before = pixels(ana, log)
    for slot in (
        ana.model.places.display[3],
        *ana.model.places.lab.archive,
        *ana.model.places.rivals[0].gizmos,
    ):
        ana.move(slot.rect.center)
        ana.wait(0.5)
        assert pixels(ana, log) == before


# The log.


def test_a_turns_line_has_what_was_built_what_it_cost_and_what_it_earned(sit):
    ana = sit(position("L1-16 L1-18", display="L1-01", heat=1))
    for move in ("build L1-01 heat", "use L1-16", "use L1-18", "pick atomic", "end"):
        ana.make(ana.model.view.parse(move))
    phrase, icons = ana.model.log.turns[0].summary
    assert ana.app.words.say(phrase) == "built"
    assert [(each.picture, each.cost + each.gain) for each in icons] == [
        (effect_chip(ana.model.view.cards["L1-01"], 132), ""),
        (icon("heat"), "−1"),
        (icon("atomic"), "+1"),
        (icon("points"), "+2"),
    ]


def told(driver):
    return [driver.app.words.say(line.phrase) for line in driver.model.log.lines]


def test_an_opened_turn_says_what_was_paid_and_that_the_card_was_archived(sit):
    ana = sit(position("L3-35", "L3-31", heat=3, atomic=4))
    ana.make(ana.model.choices.proposal("L3-31"))
    assert told(ana) == ["paid 7 spheres: 3 heat, 4 atomic", "built from the archive"]


def test_a_build_from_a_research_is_told_apart_in_the_log(sit):
    ana = sit(position(top="L1-01", heat=1))
    ana.make(Research(1))
    ana.make(ana.model.choices.proposal("L1-01"))
    assert told(ana) == ["researched level 1", "paid one heat sphere", "built from a research"]
    assert ana.model.log.turns[0].summary.icons[0].picture == icon("research")
