"""A frame is a list of stamps. The window is repainted only where a frame differs from the last."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame as pg
from pygame import Rect

OPAQUE = 255
GROUNDS = 3  # only the lowest few stamps can be solid and large enough to hide those below

Box = tuple[int, int, int, int]


class Stamp(NamedTuple):
    surface: pg.Surface
    area: Box  # the part of the window that it covers
    source: Box  # the part of the surface that goes there
    alpha: int


class Bundle:
    """Stamps that are reused together, and so are compared as one."""

    def __init__(self, stamps: list[Stamp]) -> None:
        self.stamps = stamps
        self.areas = [Rect(stamp.area) for stamp in stamps]
        self.area = self.areas[0].unionall(self.areas) if stamps else Rect()


Pile = list[Stamp | Bundle]


def unbundled(frame: Pile) -> Iterator[Stamp]:
    for item in frame:
        yield from item.stamps if isinstance(item, Bundle) else (item,)


def changes(before: Pile, after: Pile) -> list[Rect]:
    """Where two frames may differ, with no pixel in two rectangles."""
    if before == after:
        return []
    shared = {item for item in before if isinstance(item, Bundle)}.intersection(after)
    old, new = _opened(before, shared), _opened(after, shared)
    common = set(old).intersection(new)
    changed = [item for item in old + new if item not in common]
    stayed_old, stayed_new = ([item for item in items if item in common] for items in (old, new))
    if stayed_old != stayed_new:  # some have changed places in the pile, or were doubled
        pairs = zip(stayed_old, stayed_new, strict=False)
        changed += [item for pair in pairs if pair[0] != pair[1] for item in pair]
        changed += stayed_old[len(stayed_new) :] + stayed_new[len(stayed_old) :]
    return _merged(Rect(item.area) for item in changed)


def repaint(window: pg.Surface, frame: Pile, regions: Sequence[Rect]) -> None:
    areas = [Rect(item.area) for item in frame]
    for region in regions:
        touching: list[Stamp] = []
        for item in map(frame.__getitem__, region.collidelistall(areas)):
            if isinstance(item, Bundle):
                touching += map(item.stamps.__getitem__, region.collidelistall(item.areas))
            else:
                touching.append(item)
        window.set_clip(region)
        grounds = [depth for depth, stamp in enumerate(touching[:GROUNDS]) if _hides(stamp, region)]
        if not grounds:
            window.fill("black")
        press(window, touching[max(grounds, default=0) :])
    window.set_clip(None)


def press(target: pg.Surface, stamps: Iterable[Stamp]) -> None:
    for surface, area, source, alpha in stamps:
        if alpha == OPAQUE:
            target.blit(surface, area, source)
        else:
            surface.set_alpha(alpha)
            target.blit(surface, area, source)
            surface.set_alpha(OPAQUE if surface.get_masks()[3] else None)


def _opened(frame: Pile, kept_shut: set[Bundle]) -> Pile:
    opened: Pile = []
    for item in frame:
        if isinstance(item, Bundle) and item not in kept_shut:
            opened += item.stamps
        else:
            opened.append(item)
    return opened


def _hides(stamp: Stamp, region: Rect) -> bool:
    is_solid = stamp.alpha == OPAQUE and not stamp.surface.get_masks()[3]
    return is_solid and Rect(stamp.area).contains(region)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart
