import pygame as pg
import pytest

from sprites.ui import panels, theme

SKINS = [skin for skin in vars(panels).values() if isinstance(skin, panels.Skin)]
PAIRS = [
    *((skin.ink, ground) for skin in SKINS for ground in (skin.top, skin.bottom)),
    *((seat.on_banner, ground) for seat in theme.SEATS.values() for ground in seat.banner),
    *((seat.on_paper, panels.PAPER.bottom) for seat in theme.SEATS.values()),
    *((seat.on_dark, panels.DARK.top) for seat in theme.SEATS.values()),
    (theme.MUTED, panels.INSET.top),
    (theme.MIST, panels.LIT_ROW.top),
    (theme.CORAL, panels.NIGHT.top),
]


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pg.Color(colour).normalize()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(("ink", "ground"), PAIRS)
def test_text_has_enough_contrast(ink, ground):
    dark, light = sorted(map(luminance, (ink, ground)))
    assert (light + 0.05) / (dark + 0.05) >= 4.5
