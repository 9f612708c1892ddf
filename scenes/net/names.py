"""The fields in which the people at this computer say who they are."""

from functools import partial

from pygame import FRect

from game.core.words import Words
from game.net.values import fitted
from game.play.seating import LONGEST_NAME
from scenes.app.app import App
from scenes.library.typing_sheet import TypingSheet
from scenes.ui.boxes import part
from scenes.ui.widgets import Field, Option, Widget


def name_widgets(app: App, names: list[str], number: int, row: FRect) -> list[Widget]:
    """They change `names` in place."""
    change = partial(names.__setitem__, number)
    return [
        Field(
            f"name:{number}",
            part(row, 0, 0, -row.height - 8, 0),
            value=names[number],
            change=change,
            placeholder=app.words("online.name.another" if number else "online.name.placeholder"),
            longest=LONGEST_NAME,
        ),
        Option(
            f"name:{number}:keys",
            part(row, -row.height, 0, 0, 0),
            lambda: app.push(TypingSheet(app, "online.name", names[number], change, LONGEST_NAME)),
            sign="keyboard",
            tip=app.words("library.search.keys"),
        ),
    ]


def names_heading(words: Words, count: int) -> str:
    return words("online.name.title" if count > 1 else "online.name.placeholder")


def usual_name(app: App) -> str:
    return fitted(app.settings.name or app.profile().file.name)


def remember_name(app: App, names: list[str]) -> None:
    if names and names[0].strip() and names[0] != app.settings.name:
        app.change(name=names[0])
