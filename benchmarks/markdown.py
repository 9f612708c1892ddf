"""Tables as docs/figures.md holds them."""

from collections.abc import Iterable, Sequence


def table_of(headings: Sequence[str], rows: Iterable[Sequence[str]], corner: str = "") -> str:
    """A row is its name and then its figures. `corner` heads the names."""
    top, alignment = [corner, *headings], ["---", *["--:"] * len(headings)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (top, alignment, *rows))


def judged(text: str, is_met: bool) -> str:
    return text if is_met else f"{text} **missed**"
