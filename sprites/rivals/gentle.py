"""The lower half of the ladder: round shapes, in daylight."""

from sprites.paint.colour import INK, WHITE
from sprites.paint.vector import BRASS, GILT, IVORY, TIMBER, Material, Sketch, linear, polar
from sprites.rivals.features import (
    BLUSH,
    LINE,
    Animal,
    eyeball,
    glints,
    leaf,
    shoulders,
    symmetric,
    tufted,
)

_CAPYBARA = Material("#f0b878", "#c47f42", "#8a4c26")
_MUZZLE = Material("#ad7a54", "#84553a", "#5a3624")
_ORANGE = Material("#ffdf8a", "#ff9a1f", "#d45a10")
_SLOTH = Material("#cdb598", "#9a7f66", "#5f4a3c")
_BLOSSOM = Material("#ffd9ec", "#f77fb8", "#c2407f")
_FROG = Material("#d9f77a", "#72c936", "#2a8434")
_PLUMES = Material("#5b6482", "#262a3c", "#12131d")


def _river(sketch: Sketch) -> None:
    for x, y, width in ((-30, -20, 12), (-22, -25, 9), (32, -12, 11)):
        sketch.oval(x, y, (width, 5), WHITE, alpha=0.8)
    sketch.path("M-50 14Q-36 2-20 10T20 8T50 10V50H-50Z", "#7cc576")
    sketch.box((-50, 17, 100, 34), 0, linear((0, "#62c8e8"), (1, "#1f86c0")))
    shoulders(sketch, _CAPYBARA, 29)
    sketch.path("M-50 34Q-40 30-30 35T-10 39T10 39T30 35T50 34V52H-50Z", "#3fb0e0", 1.4, "#e6fbff")


def _capybara(sketch: Sketch) -> None:
    for _ in sketch.mirrored():
        with sketch.at(19, -23, turn=28):
            sketch.oval(0, 0, (6, 7), _MUZZLE.ball, LINE)
            sketch.oval(0, 0.5, (2.8, 3.8), "#e79a86")
    head = symmetric((0, -27), (13, -27, 21, -24, 24, -12), (26, -3, 31, 5, 30, 15), (28, 28, 13, 32, 0, 32))
    sketch.path(head, _CAPYBARA.ball, LINE)
    muzzle = symmetric((0, -5), (9, -5, 14, -2, 15, 7), (16, 13, 18, 18, 15, 24), (12, 29, 6, 30, 0, 30))
    sketch.haze(0, -8, (12, 14), _CAPYBARA.light, 0.7)
    sketch.path(muzzle, _MUZZLE.sheen)
    sketch.path(symmetric((0, -1), (7, -1, 11, 0, 11, 4), (11, 9, 5, 11, 0, 11)), "#4a2e24")
    sketch.oval(-2, 1.4, (5, 1.2), WHITE, alpha=0.3)
    sketch.path("M-7 20Q0 18 7 20Q6 27.5 0 27.5T-7 20Z", "#7c2430", 1.1)
    sketch.oval(0, 25.6, (3.4, 1.5), BLUSH)
    for _ in sketch.mirrored():
        sketch.line("M4 6.5Q6.5 6 7.5 3.5", "#160e0c", 2.2)
        sketch.box((0, 18, 3.2, 5.6), 1, WHITE, 0.8)
        sketch.path("M0 11V16Q4 22.5 11 17L9 12Z", _MUZZLE.mid)
        sketch.line("M0 11V16Q4 22.5 11 17", INK, 1.4)
        sketch.haze(23, 7, (7, 6), BLUSH, 0.85)
        eyeball(sketch, 15.5, -9, 4.5, "#5a3018", (0.74, 0.74))
        sketch.line("M12-17Q15.5-19.5 19-16.5", _CAPYBARA.dark, 1.5)
        sketch.line("M23 17l3 2M21 21l2.5 2.5M4-21l.5 3", _CAPYBARA.dark, 1, 0.7)
    glints(sketch, ((-15.5, -9), (15.5, -9)), 4.8)
    sketch.haze(1, -24, (12, 3.5), INK, 0.5)
    sketch.oval(0, -34.5, (11, 9.6), _ORANGE.ball, LINE)
    sketch.oval(-4, -38, (2.8, 1.7), WHITE, alpha=0.6)
    leaf(sketch, 0, -43, 14, -24)


def _canopy(sketch: Sketch) -> None:
    for angle in range(150, 400, 27):
        leaf(sketch, *polar(54, angle), 24, angle + 205, "#58ad62" if angle % 2 else "#7cc56e")
    shoulders(sketch, _SLOTH)


def _sloth(sketch: Sketch) -> None:
    sketch.path(tufted(-2, (30, 27), 26, 4.6, 9), _SLOTH.ball, LINE)
    sketch.line("M-6-27q-3 3-3 6M1-28q-1 3 0 6M-15-23q-3 2-4 5M8-26q2 2 2 5", _SLOTH.dark, 1, 0.6)
    face = symmetric((0, -14), (8, -21, 26, -17, 26, 1), (26, 15, 13, 21, 0, 21))
    sketch.path(face, IVORY.ball, 1, _SLOTH.dark)
    for _ in sketch.mirrored():
        sketch.path("M6-3C6-10 15-9 20-5C24-2 27 2 26 7C22 11 17 5 12 4C8 3 6 1 6-3Z", "#54382a")
        sketch.disc(12.5, -2.2, 4.3, IVORY.light)
        eyeball(sketch, 12, -2, 3.2, "#6b3d1c", (0.7, 0.7))
        sketch.path("M7.8-3A4.7 4.7 0 0 1 17.2-2Z", "#a98868", 1.1)
        sketch.haze(16, 11, (6, 4.5), BLUSH, 0.7)
    glints(sketch, ((-12, -0.4), (12, -0.4)), 2.6)
    sketch.path(symmetric((0, 1), (4, 1, 6, 2.5, 6, 4.5), (6, 7.5, 2, 9, 0, 9)), "#3a2820")
    sketch.oval(-1.4, 3, (2.4, 0.9), WHITE, alpha=0.5)
    sketch.line("M-10 11.5Q0 19.5 10 11.5", INK, 1.6)
    sketch.pipe("M-46 31Q-20 37 4 35T47 29", TIMBER, 7)
    leaf(sketch, 42, 29, 15, -58)
    for _ in sketch.mirrored():
        with sketch.at(21, 29, turn=-8):
            for x in (-4.6, 0, 4.6):
                sketch.path(f"M{x - 2} 1Q{x - 2.4} 9 {x - 0.8} 13Q{x + 2.8} 8 {x + 2} 1Z", IVORY.light, 1)
            sketch.path(tufted(-1, (7.5, 4.4), 12, 1.8), _SLOTH.ball, 1.2)
    leaf(sketch, 24, -24, 17, 24)
    for angle in range(0, 360, 72):
        sketch.disc(*polar(5.6, angle, 21, -26), 4.8, _BLOSSOM.ball, 1)
    sketch.disc(21, -26, 3.3, GILT.ball, 1)


def _reeds(sketch: Sketch) -> None:
    sketch.disc(0, -8, 34, "#fff6c8", alpha=0.55)
    for _ in sketch.mirrored():
        for x, turn in ((30, -86), (34, -72), (22, -62)):
            leaf(sketch, x, 42, 42, turn, "#2f9a78")
    shoulders(sketch, _FROG, 25)
    sketch.oval(0, 42, (15, 18), IVORY.sheen)


def _tree_frog(sketch: Sketch) -> None:
    head = symmetric((0, -18), (18, -18, 36, -10, 36, 6), (36, 20, 17, 27, 0, 27))
    for _ in sketch.mirrored():
        sketch.disc(19, -18, 14.5, _FROG.mid, 2 * LINE)
    sketch.path(head, _FROG.ball, LINE)
    sketch.path("M-33 9Q0 22 33 9C30 21 15 26.2 0 26.2S-30 21-33 9Z", linear((0, "#fffbd8"), (1, "#e8d488")))
    sketch.path("M-23 9Q0 15 23 9C17 25-17 25-23 9Z", "#7c2430", 1.3)
    sketch.path("M-10 19.3C-7 13 7 13 10 19.3Q0 22.2-10 19.3Z", BLUSH)
    sketch.line("M-29 6Q-27 8.5-23 9Q0 15 23 9Q27 8.5 29 6", INK, 1.6)
    for _ in sketch.mirrored():
        sketch.disc(19, -18, 14.4, _FROG.sheen)
        eyeball(sketch, 19.5, -18, 10.6, "#f5402a", (0.4, 0.7))
        sketch.oval(4, 1, (1, 1.4), _FROG.dark)
        sketch.haze(27, 1, (7, 5), "#ffb02e", 0.85)
    glints(sketch, ((-19.5, -18), (19.5, -18)), 9.4)
    for x, y, radius in ((0, -12, 1.9), (-4, -8, 1.2), (3.6, -7, 1.4)):
        sketch.disc(x, y, radius, _FROG.dark, alpha=0.45)
    for _ in sketch.mirrored():
        sketch.path("M0 31L12 25.5Q15 31 12 37.5Z", "#2f6fd8", 1.2)
        for colour, wider in ((INK, 1.2), (_ORANGE.mid, 0)):
            for x, y in ((20, 42), (28, 41), (34, 34)):
                sketch.line(f"M22 31Q{x} 31 {x} {y}", colour, 3.6 + 2 * wider)
                sketch.disc(x, y, 3.3 + wider, colour if wider else _ORANGE.ball)
    sketch.disc(0, 31.2, 3.2, BRASS.ball, 1.1)


def _palms(sketch: Sketch) -> None:
    for turn in range(-170, -40, 24):
        leaf(sketch, 40, 44, 36, turn, "#1f9088")
    body = "M-44 52C-44 28-37 14-35-2C-37-18-27-30-12-30C0-30 6-22 6-10C17 14 15 36 8 52Z"
    sketch.path(body, _PLUMES.ball, LINE)
    sketch.line("M-36 26q4 8 10 8M-38 35q6 9 15 8M-31 17q3 7 8 8", _PLUMES.light, 1.2)


def _toucan(sketch: Sketch) -> None:
    bib = "M-2-20C-14-25-25-17-25-3C-25 12-19 28-4 31C8 30 13 18 5 2Z"
    with sketch.at(0, 3.5):
        sketch.path(bib, "#e2382c")
    sketch.path(bib, linear((0, WHITE), (0.55, "#fffbe8"), (1, "#ffd95a")), 1)
    horn = linear((0, "#ffe45e"), (0.5, "#ffa31f"), (1, "#ee5a1a"))
    sketch.path("M0-6L49 1C40 9 18 10 1 7Z", linear((0, "#ff9a1f"), (1, "#d8431a")), LINE)
    sketch.path("M0-23C22-30 50-22 55 8C46-3 22-3-1-3Z", horn, LINE)
    sketch.path("M41-16.5C48-11 53.5-3 55 8C51 3 46 1 40-.5C36-5 36-13 41-16.5Z", _PLUMES.ball, 1)
    sketch.line("M9-21Q23-23.5 34-17.5", WHITE, 2, 0.7)
    sketch.line("M13-4v-3M19-4v-4M25-3.5v-3.5M31-3v-3", "#c8401a", 1, 0.6)
    sketch.path("M0-23L4-24Q1-8 5 7.5L1 7Q-4-8 0-23Z", _PLUMES.dark, 1)
    sketch.line("M2-3Q-3-1.5-6-4", INK, 1.4)
    sketch.oval(-12, -11.5, (8.4, 8), _ORANGE.ball)
    eyeball(sketch, -11.5, -11.5, 5.4, "#2a8cf0", (0.62, 0.62))
    glints(sketch, [(-11.5, -11.5)], 5)
    with sketch.at(-17, -28, turn=-17):
        sketch.oval(0, 0, (22, 5), IVORY.sheen, LINE)
        sketch.path("M-13-1L-11-13Q-6-17 0-14Q6-17 11-13L13-1Q0 3-13-1Z", IVORY.barrel, LINE)
        sketch.path("M-13-1L-12.2-6Q0-2.5 12.2-6L13-1Q0 3-13-1Z", "#d2452f", 1)


CAPYBARA = Animal(("#8fd8f8", "#f0fbff"), _river, _capybara)
SLOTH = Animal(("#e4f7b0", "#a4d888"), _canopy, _sloth)
TREE_FROG = Animal(("#ffc2d0", "#ffe9b0"), _reeds, _tree_frog)
TOUCAN = Animal(("#38bfc8", "#b4f0dc"), _palms, _toucan)
