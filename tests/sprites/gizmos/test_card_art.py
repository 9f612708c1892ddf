import pickle
from dataclasses import replace

import pygame as pg
import pytest

from data import FOLDER
from game.core.words import LANGUAGES, Words
from game.files.yaml_files import read_yaml
from game.gizmos.components import CardEntry
from sprites.gizmos.cards.faces import CARD_SIZE, STRIP_HEIGHT, card_face, effect_chip
from sprites.gizmos.cards.machines.assembly import machine_of
from sprites.gizmos.cards.sentences import sentence


def card(trigger, effect, cost=3):
    entry = CardEntry(level=3, energy="heat", cost=cost, points=cost, trigger=trigger, effect=effect)
    return entry.card("custom")


OVERSIZED = [
    card("pick heat or atomic", "draw 5", cost=12),
    card("build heat or battery", "pick 4", cost=99),
    card("always", "storage +12; archive +10; research +11; cannot file"),
    card("paying", "convert up to 2 heat; double 1 atomic; double 1 battery"),
]


@pytest.fixture(scope="module")
def shipped():
    entries = read_yaml(FOLDER / "gizmos" / "cards.yaml").data["cards"]
    return [CardEntry(**entry).card(name) for name, entry in entries.items()]


@pytest.fixture(scope="module")
def one_of_each_rule(shipped):
    rules = {(card.trigger, card.effects) for card in shipped + OVERSIZED}
    return [replace(OVERSIZED[0], trigger=trigger, effects=effects) for trigger, effects in rules]


def solid_part(picture, zoom=1):
    surface = picture.paint(zoom)
    return surface.subsurface(surface.get_bounding_rect(200))


def pixels(surface):
    return pg.image.tobytes(surface, "RGBA")


def test_different_rules_have_different_strips(one_of_each_rule):
    faces = [solid_part(card_face(card)) for card in one_of_each_rule]
    strips = {pixels(face.subsurface(0, 0, face.width, STRIP_HEIGHT - 4)) for face in faces}
    assert len(strips) == len(one_of_each_rule)


@pytest.mark.parametrize("language", LANGUAGES)
def test_different_rules_have_different_sentences(one_of_each_rule, language):
    assert len({sentence(card, Words(language)) for card in one_of_each_rule}) == len(one_of_each_rule)


def test_a_sentence_agrees_with_its_colours_and_amounts():
    said = card("build electric or battery", "gain 2")
    assert sentence(said, Words("en")) == "When you build an electric or battery gizmo, **gain 2 points**."
    assert (
        sentence(said, Words("pt-BR")) == "Ao construir um gizmo Elétrico ou de Bateria, **ganhe 2 pontos**."
    )


def test_every_card_has_a_machine_of_its_own(shipped):
    assert len({machine_of(card) for card in shipped}) == len(shipped)


@pytest.mark.parametrize("oversized", OVERSIZED)
def test_an_oversized_rule_leaves_the_frame_alone(oversized):
    def sides(card):
        face = solid_part(card_face(card))
        return [pixels(face.subsurface(left, 0, 5, STRIP_HEIGHT)) for left in (0, face.width - 5)]

    assert solid_part(card_face(oversized)).size == pytest.approx(CARD_SIZE, abs=2)
    assert sides(oversized) == sides(card("file", "draw 1"))


@pytest.mark.parametrize("oversized", OVERSIZED)
def test_a_chip_is_as_wide_as_promised(oversized):
    assert solid_part(effect_chip(oversized, 176)).width == pytest.approx(176, abs=2)
    assert solid_part(effect_chip(oversized, 120), zoom=2).width == pytest.approx(240, abs=3)


def test_a_face_is_the_same_after_a_trip_to_another_process(shipped):
    face = card_face(shipped[-1])
    assert pixels(pickle.loads(pickle.dumps(face)).paint(1)) == pixels(face.paint(1))
