"""The README's pictures: a still of each table, and a short film of both."""

from collections.abc import Callable, Hashable
from pathlib import Path

from PIL import Image
from pygame import Vector2
from pygame.typing import Point

from gallery.film import Actor, save_loop
from gallery.games import Moment, count, moment
from gallery.sheets import Conditions, sitting, take
from gallery.sitter import Shot, Sitter
from game.eletrika.events import Energized
from game.gizmos.actions import Build
from game.gizmos.events import CardBuilt, GizmoFired
from game.play.match import Step
from sprites.render.cache import SpriteCache

CONDITIONS = Conditions((1920, 1080))


def _line(players: int, rounds: range, length: int) -> Moment:
    """The first seat is about to light a city, and at least so many structures in all."""

    def is_wanted(step: Step) -> bool:
        lit = [len(each.cells) for each in step.events if isinstance(each, Energized) and each.completes_line]
        return step.seat == 0 and step.before.round in rounds and max(lit, default=0) >= length

    return moment("eletrika", is_wanted, players)


def _sets_off_a_chain(step: Step) -> bool:
    if not isinstance(step.action, Build) or step.action.converters:
        return False
    is_from_display = any(isinstance(event, CardBuilt) and event.source == "display" for event in step.events)
    return is_from_display and count(step, GizmoFired) >= 3


def _chain() -> Moment:
    return moment("gizmos", _sets_off_a_chain, 3, seeds=range(5, 20))


def _eletrika_still(sitter: Sitter) -> None:
    sitter.play_out(_line(3, range(8, 15), length=2))
    while sitter.model.timeline.is_busy:  # until the rockets have burst, however long the line is
        sitter.wait(0.05)


def _gizmos_still(sitter: Sitter) -> None:
    sitter.play_out(_chain())
    sitter.wait(1.6)


def _drag_in(actor: Actor, action: Hashable, offset: Point) -> list[Image.Image]:
    """Start filming with the hand at an offset from the piece."""
    start, end = actor.table.gesture_for(action)
    frames = actor.roll(actor.find(start) + offset)
    actor.glide(start, 0.45)
    actor.press(start)
    actor.glide(end or start, 0.9)
    actor.wait(0.6)
    actor.release()
    return frames


def _eletrika_take(actor: Actor) -> list[Image.Image]:
    frames = _drag_in(actor, actor.arrive(_line(2, range(6, 18), length=3)), (-330, 60))
    actor.glide(actor.hand + Vector2(-110, 150), 0.5)
    actor.wait(2.2)
    return frames


def _gizmos_take(actor: Actor) -> list[Image.Image]:
    frames = _drag_in(actor, actor.arrive(_chain()), (220, -150))
    actor.wait(1.5)
    if actor.has("run"):
        actor.glide("run", 0.45)
        actor.click("run")
    actor.wait(1.3)
    return frames


STILLS: dict[str, Shot] = {"eletrika.jpg": _eletrika_still, "gizmos.jpg": _gizmos_still}
TAKES: list[Callable[[Actor], list[Image.Image]]] = [_eletrika_take, _gizmos_take]


def draw(sprite_cache: SpriteCache, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, shot in STILLS.items():
        take(shot, sprite_cache, CONDITIONS).save(folder / name, quality=86, optimize=True, progressive=True)
    frames = []  # the takes are cut together, as WebP would keep blocks of a dissolve
    for script in TAKES:
        with sitting(sprite_cache, CONDITIONS, Actor) as actor:
            frames += script(actor)
    save_loop(frames, folder / "play.webp")
