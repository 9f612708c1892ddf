"""The display list of a frame. Only dirty rectangles, where it differs from the last, are repainted."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame as pg
from pygame import Rect

OPAQUE = 255

Box = tuple[int, int, int, int]


class Blit(NamedTuple):
    surface: pg.Surface
    area: Box  # the part of the window that it covers
    source: Box  # the part of the surface that goes there
    alpha: int


class Bundle:
    """Blits that are reused together, and so are compared as one."""

    def __init__(self, blits: list[Blit]) -> None:
        self.blits = blits
        self.areas = [Rect(blit.area) for blit in blits]
        self.area = self.areas[0].unionall(self.areas) if blits else Rect()


DisplayList = list[Blit | Bundle]


def unbundled(frame: DisplayList) -> Iterator[Blit]:
    for item in frame:
        yield from item.blits if isinstance(item, Bundle) else (item,)


def changes(before: DisplayList, after: DisplayList) -> list[Rect]:
    """Where two frames may differ, with no pixel in two rectangles."""
    if before == after:
        return []
    shared = {item for item in before if isinstance(item, Bundle)}.intersection(after)
    old, new = _opened(before, shared), _opened(after, shared)
    common = set(old).intersection(new)
    changed = [item for item in old + new if item not in common]
    stayed_old, stayed_new = ([item for item in items if item in common] for items in (old, new))
    if stayed_old != stayed_new:  # some have changed places in the list, or were doubled
        pairs = zip(stayed_old, stayed_new, strict=False)
        changed += [item for pair in pairs if pair[0] != pair[1] for item in pair]
        changed += stayed_old[len(stayed_new) :] + stayed_new[len(stayed_old) :]
    return _merged(Rect(item.area) for item in changed)


def repaint(window: pg.Surface, frame: DisplayList, regions: Sequence[Rect]) -> None:
    areas = [Rect(item.area) for item in frame]
    for region in regions:
        touching: list[Blit] = []
        for item in map(frame.__getitem__, region.collidelistall(areas)):
            if isinstance(item, Bundle):
                touching += map(item.blits.__getitem__, region.collidelistall(item.areas))
            else:
                touching.append(item)
        window.set_clip(region)
        grounds = [depth for depth, blit in enumerate(touching) if _hides(blit, region)]
        if not grounds:
            window.fill("black")
        blit_all(window, touching[max(grounds, default=0) :])
    window.set_clip(None)


def blit_all(target: pg.Surface, blits: Iterable[Blit]) -> None:
    for surface, area, source, alpha in blits:
        if alpha == OPAQUE:
            target.blit(surface, area, source)
        else:
            surface.set_alpha(alpha)
            target.blit(surface, area, source)
            surface.set_alpha(OPAQUE if surface.get_masks()[3] else None)


def _opened(frame: DisplayList, kept_shut: set[Bundle]) -> DisplayList:
    opened: DisplayList = []
    for item in frame:
        if isinstance(item, Bundle) and item not in kept_shut:
            opened += item.blits
        else:
            opened.append(item)
    return opened


def _hides(blit: Blit, region: Rect) -> bool:
    surface, area, _, alpha = blit
    could_hide = area[2] >= region.width and alpha == OPAQUE and not surface.get_masks()[3]
    return could_hide and Rect(area).contains(region)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart
