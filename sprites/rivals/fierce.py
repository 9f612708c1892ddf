"""The upper half of the ladder: sharper shapes, from dusk into night."""

from sprites.paint.colour import INK, WHITE
from sprites.paint.vector import BRASS, GILT, GLASS, IVORY, Material, Sketch, linear
from sprites.rivals.features import BLUSH, LINE, Animal, eyeball, glints, rays, shoulders, symmetric, tufted

_MANE = Material("#ffd060", "#f5841c", "#b8400e")
_BARE_FACE = Material("#d8b0a0", "#a87c72", "#6e4a4a")
_HIDE = Material("#a6c47a", "#55854a", "#254a34")
_SLATE = Material("#7d8698", "#454c5e", "#20232e")
_DOWN = Material("#ffffff", "#d3d8e0", "#8891a3")
_PELT = Material("#ffe29a", "#f0ae3c", "#b86a1c")
_VELVET = Material("#f0566a", "#b81f42", "#66102c")
_SPOT = "#3a2216"
_BOLT = "M2-12L-6 2H-1L-3 12L6-3H1L5-12Z"


def _sparks(sketch: Sketch) -> None:
    rays(sketch, "#9fe0ff", 0.3)
    shoulders(sketch, _MANE, 27)


def _tamarin(sketch: Sketch) -> None:
    sketch.path(tufted(0, (29, 29), 20, 10, 13), _MANE.ball, LINE)
    sketch.path(tufted(1, (21, 22), 18, 9, 14), linear((0, "#ffdf80"), (1, "#f7982a")), 0.8, _MANE.dark)
    face = symmetric((0, -7), (5, -15, 20, -14, 20, 0), (20, 7, 15, 9, 13, 13), (11, 21, 5, 22, 0, 22))
    sketch.path(face, _BARE_FACE.ball, 1.2)
    sketch.oval(0, 13.4, (12.4, 8.8), IVORY.ball, 1, _BARE_FACE.dark)
    for _ in sketch.mirrored():
        eyeball(sketch, 9.4, -0.6, 6, "#d98420", (0.66, 0.66))
    glints(sketch, ((-9.4, -0.6), (9.4, -0.6)), 5.8)
    sketch.path("M-16.5-4Q-10-10-2.5-5V-2.6Z", _BARE_FACE.tint(0.5))
    sketch.line("M-16.5-4.4L-3-2.8M4.5-8Q10-12 16-7.5", INK, 1.6)
    sketch.path(symmetric((0, 6), (3, 6, 5, 6.5, 4.5, 8.5), (4, 10, 1, 11, 0, 11.5)), "#4a2e2a")
    sketch.path("M0 16.8Q3.5 16.6 6 15Q7 21.5 3.5 21.5Q.5 21.5 0 16.8Z", BLUSH, 1)
    sketch.line("M0 11V14M-7.5 14Q0 19.5 8.5 13", INK, 1.4)
    with sketch.at(0, -22, turn=-6):
        sketch.line("M-27 6Q0-5 27 6", INK, 6.4)
        sketch.line("M-27 6Q0-5 27 6", "#6b3f24", 4)
        for x in (-9.6, 9.6):
            sketch.disc(x, 0, 9, BRASS.polished, 1.3)
            sketch.disc(x, 0, 6, linear((0, "#2a9fd0"), (1, GLASS.mid)), 1)
            sketch.line(f"M{x - 3.4} .5L{x + 0.5} -3.4", WHITE, 1.6, 0.9)
    with sketch.at(38, -30, 1.15, 18):
        sketch.path(_BOLT, GILT.sheen, 1.2)


def _marsh(sketch: Sketch) -> None:
    sketch.disc(-24, -12, 15, "#ffe9a0", alpha=0.9)
    sketch.box((-50, 24, 100, 28), 0, linear((0, "#a8455e"), (1, "#4a2650")))
    sketch.line("M-38 29h14M-30 34h16", "#ffc27a", 1.4, 0.8)
    sketch.path("M-10 52C-8 36-4 24 0 4L34-6C42 10 46 30 46 52Z", _HIDE.ball, LINE)
    sketch.path("M-10 52C-8 36-4 24-2 16L20 16Q22 36 18 52Z", linear((0, "#a39456"), (1, "#f0e2a4")), 1)
    sketch.line("M-5 31Q8 35 20 30M-7 38Q7 42 20 37", "#8a7a44", 1.1)
    sketch.line("M27 24q3 3 6 0M26 31q3 3 6 0M34 18q3 3 5 0", _HIDE.dark, 1.2)


def _caiman(sketch: Sketch) -> None:
    for x, y, turn in ((33, -5.0, 60), (37, 5, 72), (40, 15, 80)):
        with sketch.at(x, y, turn=turn):
            sketch.path("M-5 2L0-7L5 2Z", _HIDE.dark, 1.2)
    jaw = "M-45 10C-46 19-36 22-20 24C0 28 20 28 29 12L24 0Z"
    sketch.path(jaw, linear((0, "#f4e9b0"), (0.6, "#e2d28c"), (1, "#a39456")), LINE)
    sketch.path("M-44 10Q-10 14 22 3Q14 19-12 19Q-34 18-44 10Z", "#5c1c26", 1)
    for x, y in ((-39, 11), (-31, 12), (-23, 13), (-15, 13), (-7, 12.6), (1, 11.4), (9, 9)):
        sketch.path(f"M{x - 3.4} {y - 1}L{x} {y + 7}L{x + 3.4} {y - 1.6}Z", WHITE, 1)
    sketch.disc(-4, -14, 8.5, _HIDE.ball, LINE)
    skull = (
        "M-48 5C-50-4-43-10-37-7C-33-4-28-3-20-5C-12-7-6-9 0-17C10-28 32-22 35-4C37 6 34 13 29 16"
        "C27 10 25 6 22 4C10 12-6 14-22 13C-36 13-46 13-48 5Z"
    )
    sketch.path(skull, linear((0, _HIDE.light), (0.55, _HIDE.mid), (1, _HIDE.shade(0.55))), LINE)
    sketch.line("M19 1.5Q23 2 25 6", INK, 1.4)
    sketch.line("M-30 0Q-16 0-7-5", _HIDE.light, 1.8, 0.8)
    sketch.line("M-43-2Q-41-5-38-2", INK, 2)
    for x, y, radius in (
        (-26, 6, 1.3),
        (-19, 7, 1.7),
        (-11, 5, 1.3),
        (-3, 5, 1.8),
        (28, -3, 2),
        (31, 4, 1.4),
    ):
        sketch.disc(x, y, radius, _HIDE.dark, alpha=0.5)
    eyeball(sketch, -6, -12.5, 3.8, "#ffd23a", (0.28, 0.8))
    sketch.disc(12, -10, 9, _HIDE.ball, 1.1)
    eyeball(sketch, 11.5, -9, 6.4, "#ffd23a", (0.28, 0.8))
    glints(sketch, [(11, -7.5)], 4.6)
    sketch.path("M3.5-11L20-15Q14-23 5-16Z", _HIDE.mid)
    sketch.line("M3.5-11L20-14.5M-11-16L-2.5-14", INK, 2)
    with sketch.at(13, -21, turn=7):
        sketch.path("M-21 0C-21-27 21-27 21 0Z", GILT.ball, LINE)
        sketch.path("M-9-2C-9-12-7-18-3-22H4C1-17 0-10 0-2Z", GILT.sheen, 1.1)
        sketch.path("M-30-1Q-26-5 0-4T25-1Q25 3 0 2.5T-30-1Z", GILT.sheen, LINE)
        with sketch.at(9.5, -10.5, 0.48):
            sketch.path(_BOLT, "#b8400e")


def _storm(sketch: Sketch) -> None:
    for x, y, radius in ((-38, -8, 13), (-27, -24, 12), (36, -14, 13), (0, -38, 14)):
        sketch.disc(x, y, radius, "#8fa6d0", alpha=0.3)
    for x, turn in ((-35, 8), (35, -12)):
        with sketch.at(x, 5, 1.2, turn):
            sketch.haze(0, 0, (11, 14), "#c8f0ff", 0.6)
            sketch.path(_BOLT, "#fffbd0")
    shoulders(sketch, _SLATE, 39)
    for x, y in ((-22, 33), (-11, 36), (0, 37), (11, 36), (22, 33)):
        sketch.line(f"M{x - 4} {y}q4 6 8 0", _SLATE.light, 1.1)


def _harpy(sketch: Sketch) -> None:
    for _ in sketch.mirrored():
        for turn, length in ((72, 0.8), (50, 0.98), (27, 1.14), (7, 0.84)):
            with sketch.at(3, -13, length, turn):
                sketch.path("M-5 0C-9-16-6-30 1-39C7-28 9-14 5 0Z", _SLATE.sheen, 1.4)
                sketch.line("M0-8Q-1-20 .8-31", _DOWN.mid, 0.9, 0.7)
    sketch.path(tufted(2, (24, 25), 22, 5, 11), _DOWN.ball, LINE)
    for _ in sketch.mirrored():
        sketch.path("M0-3C8-16 23-12 22 2C21 14 10 21 0 22Z", linear((0, WHITE), (1, _DOWN.mid)))
        sketch.line("M22 2C21 10 17 15 12 18M4-19l1 4M10-18l0 3M15 9l3 3M11 12l2 3", _DOWN.dark, 1, 0.8)
        sketch.path("M3 1L21-8C21 3 14 8 3 8Z", _SLATE.mid)
        eyeball(sketch, 12, -0.6, 5.4, "#f0b83a", (0.52, 0.52))
        sketch.path("M-.5 2L23-9Q12-13-.5-9Z", linear((0, _DOWN.tint(0.5)), (1, _DOWN.shade(0.3))))
        sketch.path("M2 1.5L24.5-10L21-5.5L4 3Z", _SLATE.dark, 1)
    glints(sketch, ((-12, 0.8), (12, 0.8)), 3.6)
    sketch.haze(2, 19, (10, 9), INK, 0.4)
    sketch.path("M-12 11Q0 5 12 11Q6 19 0 19T-12 11Z", _SLATE.dark, 1)
    beak = symmetric((0, 0), (4, 0, 7.5, 5, 7.5, 11), (7.5, 18, 2, 22, 0, 29))
    sketch.path(beak, _SLATE.ball, LINE)
    sketch.line("M-3 9Q-4 15-1.2 21", _DOWN.light, 1.4, 0.7)
    for _ in sketch.mirrored():
        sketch.oval(3, 6, (0.9, 1.4), "#160e0c")


def _night(sketch: Sketch) -> None:
    rays(sketch, "#c070ff", 0.35, 16)
    shoulders(sketch, _VELVET, 41)
    sketch.path("M-27 24Q0 44 27 24L31 31Q0 55-31 31Z", IVORY.sheen, 1.1)
    for x, y in ((-22, 32), (-11, 38), (0, 40), (11, 38), (22, 32)):
        sketch.oval(x, y, (0.9, 1.6), _SPOT)


def _jaguar(sketch: Sketch) -> None:
    for _ in sketch.mirrored():
        sketch.path("M13-22C17-35 33-35 33-22C33-16 30-11 26-8Z", _SPOT, LINE)
        sketch.path("M17-20C20-30 30-30 30-22C30-17 28-13 25-11Z", _PELT.sheen)
        sketch.path("M21-18Q27-27 27-19L25-13Z", "#8a4a3a")
    head = symmetric((0, -26), (15, -26, 26, -19, 28, -6), (30, 0, 33, 6, 31, 12), (27, 24, 14, 30, 0, 31))
    sketch.path(head, _PELT.ball, LINE)
    sketch.oval(0, 26, (9.5, 6.4), IVORY.sheen, 1.2)
    for _ in sketch.mirrored():
        _jaguars_cheek(sketch)
    glints(sketch, ((-13, -2.6), (13, -2.6)), 3.6)
    sketch.path(symmetric((0, 9), (3, 9, 7, 8, 7, 10.5), (7, 13, 2, 14, 0, 17)), "#c4665c", 1.2)
    sketch.oval(-2, 10.6, (2.2, 0.7), WHITE, alpha=0.5)
    sketch.haze(1, -21, (18, 4), INK, 0.45)
    sketch.path("M-14-23L-19-42L-9-34L0-48L9-34L19-42L14-23Q0-20-14-23Z", GILT.polished, LINE)
    sketch.line("M-14.5-27Q0-24 14.5-27", GILT.dark, 1.1)
    for x, y in ((-19, -42), (0, -48), (19, -42)):
        sketch.disc(x, y, 2.7, IVORY.ball, 1.1)
    sketch.path("M0-38L4-32.5L0-27L-4-32.5Z", "#1fc48a", 1)


def _jaguars_cheek(sketch: Sketch) -> None:
    sketch.path("M30 13C26 23 16 28 8 29L10 16Q20 20 30 13Z", IVORY.mid, alpha=0.9)
    sketch.oval(13, -2.5, (9, 6.8), IVORY.light, alpha=0.85)
    sketch.path("M6.5 1C7-7 14-9 21-7C21 0 15 4 6.5 1Z", "#160e0c")
    sketch.path("M8.6 0C9-5 14-7 19.2-5.8C18.5-.5 14 2 8.6 0Z", linear((0, "#4fa83a"), (1, "#dcf56a")))
    sketch.oval(13.4, -2.6, (2, 2.9), "#160e0c")
    sketch.line("M7-3.5Q12-7.5 22.5-7.5M7 .5Q5 3 5.5 6", _SPOT, 1.5)
    sketch.path("M0 13C6 6 15 11 15 18C15 26 4 27 0 21Z", IVORY.sheen)
    sketch.line("M0 16V20.5C4 26 12 25 15.5 19", INK, 1.5)
    sketch.line("M13 16Q25 13 37 16M13 19Q24 18 35 23", WHITE, 0.7, 0.95)
    for x, y, turn in ((24.0, 3.0, 20), (18, 10, 100), (20, -15, 200)):
        with sketch.at(x, y, turn=turn):
            sketch.disc(0, 0, 2.4, _PELT.dark, alpha=0.7)
            sketch.line("M-2.8-1Q-2-3.4.5-3M2.8-1.2Q3.6 1 2 2.4M-.8 3Q-2.4 2.6-2.8 1.6", _SPOT, 1.5)
    spots = (3, -17, 1.5), (9, -18, 1.7), (3.4, -11.5, 1.2), (8, -12.5, 1.3), (13, -14, 1.4), (2.4, -6.5, 0.8)
    for x, y, radius in (
        *spots,
        (27.5, 10.5, 1.4),
        (22, 20, 1.3),
        (25.5, -4, 1.1),
        (7, 17, 0.6),
        (9, 20, 0.6),
    ):
        sketch.oval(x, y, (radius, radius * 1.15), _SPOT)


TAMARIN = Animal(("#1f5fc8", "#3fa8ee"), _sparks, _tamarin)
CAIMAN = Animal(("#d8384a", "#ffb860"), _marsh, _caiman)
HARPY = Animal(("#1c2850", "#4f70a8"), _storm, _harpy)
JAGUAR = Animal(("#24104a", "#7030a0"), _night, _jaguar)
