"""Tables as docs/figures.md holds them."""

from collections.abc import Iterable


def table_of(headings: Iterable[str], rows: list[list[str]]) -> str:
    top = ["", *headings]
    return "\n".join(f"| {' | '.join(row)} |" for row in [top, ["---"] * len(top), *rows])
