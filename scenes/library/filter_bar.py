"""The controls that choose which saved games are listed."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.storage.entries import Filter
from scenes import catalog
from scenes.app.app import App
from scenes.library.typing_sheet import LONGEST, keys_button
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Field, Option, Widget

STAGES = {"unfinished": False, "finished": True}
SEARCH_WIDTH, GAP = 420, 28


def filter_bar(app: App, rect: FRect, wanted: Filter, choose: Callable[[Filter], object]) -> list[Widget]:
    """A choice that is pressed again is let go, so none needs an "All" beside it."""
    words, box = app.words, part(rect, -SEARCH_WIDTH, 0, 0, 0)
    keys = part(box, -box.height, 0, 0, 0)
    games, stages = columns(part(rect, 0, 0, -SEARCH_WIDTH - GAP, 0), 2, GAP)

    def option(key: str, place: FRect, label: str, chosen: Filter, let_go: Filter) -> Option:
        is_on = wanted == chosen
        press = partial(choose, let_go if is_on else chosen)
        return Option(
            f"filter:{key}", place, press, label=label, sign="check" if is_on else None, chosen=is_on
        )

    def search(text: str) -> None:
        choose(wanted._replace(search=text))

    return [
        *(
            option(game, place, words(f"{game}.name"), wanted._replace(game=game), wanted._replace(game=None))
            for game, place in zip(catalog.GAMES, columns(games, len(catalog.GAMES)), strict=True)
        ),
        *(
            option(
                stage,
                place,
                words(f"library.filter.{stage}"),
                wanted._replace(is_over=is_over),
                wanted._replace(is_over=None),
            )
            for (stage, is_over), place in zip(STAGES.items(), columns(stages, len(STAGES)), strict=True)
        ),
        Field(
            "search",
            part(box, 0, 0, -box.height - 8, 0),
            value=wanted.search,
            change=search,
            placeholder=words("library.search.placeholder"),
            longest=LONGEST,
        ),
        keys_button(app, "search:keys", keys, "library.search", wanted.search, search, LONGEST),
    ]
