"""The rule book of Gizmos."""

from functools import partial

from game.core.setup import Setup
from game.gizmos.cards import LEVELS
from game.gizmos.components import Components
from scenes.book.pages import Book, Page, about, counted, galleries, topics
from scenes.gizmos.book import examples, pieces, turns
from sprites.gizmos.emblem import logo


def rule_book(setup: Setup) -> Book:
    box: Components = setup.components
    examples.own_box()  # slow, so it is made with the book, which is loaded ahead

    chapters: dict[str, list[Page]] = {
        "goal": topics(box, pieces.goal),
        "setup": topics(box, pieces.setup, pieces.lab),
        "cards": topics(box, pieces.anatomy, pieces.kinds),
        "turn": topics(box, turns.turn, turns.pick, turns.build, turns.file, turns.research),
        "chains": topics(box, turns.chain, pieces.triggers, pieces.effects),
        "converters": topics(box, turns.converters, turns.payment),
        "upgrades": topics(box, pieces.upgrades),
        "end": topics(box, pieces.end, turns.score),
        "gallery": galleries("gallery", pieces.exhibits(box)),
        "about": about(logo()),
    }
    if all(card.kind != "upgrade" for card in box.cards.values()):
        del chapters["upgrades"]
    return Book(chapters, _numbers(box))


def _numbers(box: Components) -> dict[str, object]:
    count = partial(counted, "gizmos")
    return {
        **{f"display{level}": box.levels[level].display for level in LEVELS},
        **{f"deck{level}": box.in_play(level) for level in LEVELS},
        "cards": count("cards", len(box.cards)),
        "row": count("spheres", box.row),
        "storage": count("spheres", box.limits.storage),
        "archive": count("cards", box.limits.archive),
        "research": count("cards", box.limits.research),
        "gizmos": count("gizmos", box.ending.gizmos),
        "level3": count("gizmos", box.ending.level3),
        "rounds": box.ending.rounds,
    }
