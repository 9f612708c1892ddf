"""The one theme. Lengths are design units: a window is at least 1920 by 1080 of them."""

from typing import NamedTuple

from sprites.paint import colour, fonts

PAPER = "#f7edd6"
CREAM = "#fff6df"
INK = colour.INK
MUTED = "#65513f"
TEAL = "#17434a"
DEEP_TEAL = "#0e2c33"
BRIGHT_TEAL = "#1f6f6b"
MIST = "#d3e6df"
GOLD = "#ffcc4d"
BRASS = "#e9c46e"  # a rim
MINT = "#a8f4dc"  # what can be done; gold is kept for power and points
ALARM = "#b02a22"
CORAL = "#ff8a70"  # the alarm on dark ground
REFUSAL = "#ff4a38"  # marks the cause of an illegal move
SHADOW = colour.SHADOW

SPACE = 8
RADIUS = 14

# The type scale.
SMALL, BODY, LARGE, HEADING, TITLE = 18, 21, 26, 36, 56
SEMIBOLD, BOLD, EXTRABOLD, HEAVY = fonts.SEMIBOLD, fonts.BOLD, fonts.EXTRABOLD, fonts.HEAVY


class SeatColours(NamedTuple):
    wood: str
    banner: tuple[str, str]
    on_banner: str
    on_paper: str
    on_dark: str


# The green leans to blue, which keeps it apart from the red in colour-blind eyes.
SEATS = {
    "red": SeatColours("#e22f2c", ("#c0332a", "#962420"), CREAM, "#a82820", "#ffa890"),
    "white": SeatColours("#f6f0e2", ("#ffffff", "#dfe2e0"), INK, "#505c6c", "#ffffff"),
    "black": SeatColours("#32323a", ("#4c4c58", "#282830"), CREAM, "#22222a", "#bcc0e4"),
    "green": SeatColours("#2cc47c", ("#0c7c58", "#085e48"), CREAM, "#00694c", "#6fe8c0"),
}
