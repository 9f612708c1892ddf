"""Choosing, making, renaming and deleting profiles."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.career.profiles import MOST_PROFILES, Profiles
from game.career.rewards import career_in
from game.catalog import GAMES
from game.play.seating import LONGEST_NAME, is_typed
from game.storage.progress import Progress
from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.library.typing_sheet import TypingSheet
from scenes.solo.parts import FaceOption
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Option, Widget
from sprites.decor.faces import FACES
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading
from sprites.ui.text import Style, write

ACROSS, ROW = 6, 175


class ProfilesSheet(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.profiles = Profiles()
        self._make_room()

    def _make_room(self) -> None:
        """For the deleted too, so that the sheet keeps its size as they go and come back."""
        self._rows = 1 + (len(self.profiles.every) >= ACROSS)
        self.size = 1320, 530 + ROW * self._rows

    @property
    def current(self) -> Progress:
        return self.profiles.chosen(self.app.settings.profile)

    @property
    def title(self) -> str:
        return self.app.words("solo.profiles.title")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if cause := self.current.take_warning():
            self.app.warn_of_disk(cause)

    # Changes.

    def use(self, profile: Progress) -> None:
        self.app.change(profile=profile.id)

    def _ask_name(self, profile: Progress | None, name: str, use: Callable[[str], None]) -> None:
        def checked(typed: str) -> None:
            if why_not := self.profiles.why_not(typed, profile):
                self._ask_name(profile, typed, use)
                self.app.tell(self.app.words.say(why_not))
            else:
                use(typed)

        self.app.push(TypingSheet(self.app, "solo.profiles.typing", name, checked, LONGEST_NAME))

    def add(self) -> None:
        self._ask_name(None, "", self._add)

    def _add(self, name: str) -> None:
        self.use(self.profiles.add(name))
        self._make_room()

    def rename(self) -> None:
        """One that had no name keeps the games that it had, and is offered the name that it used most."""
        profile, names = self.current, Counter[str]()
        for game in () if profile.file.name else GAMES:
            names.update(career_in(self.app.library, self.profiles, profile, game).names)
        former = [name for name, _ in names.most_common() if is_typed(name, None)]
        rename = partial(self.profiles.rename, profile, also_known_as=former)
        self._ask_name(profile, profile.file.name or next(iter(former), ""), rename)

    def delete(self) -> None:
        self.profiles.delete(self.current)
        self.use(self.current)

    def bring_back(self, profile: Progress) -> None:
        self.profiles.bring_back(profile)
        self.use(profile)

    # Controls.

    def _called(self, profile: Progress) -> str:
        return profile.file.name or self.app.words("match.you")

    def widgets(self) -> list[Widget]:
        words, body, present, current = self.app.words, self.body, self.profiles.present, self.current
        places = [
            place
            for row in rows(part(body, 0, 64, 0, ROW * self._rows - 10), self._rows, 10)
            for place in columns(row, ACROSS, 10)
        ]
        widgets: list[Widget] = [
            FaceOption(
                f"profile:{number}",
                place,
                partial(self.use, each),
                number=each.file.face,
                label=self._called(each),
                chosen=each is current,
            )
            for number, (each, place) in enumerate(zip(present, places, strict=False))
        ]
        if len(present) < MOST_PROFILES:
            widgets.append(
                Option("add", places[len(present)], self.add, label=words("solo.profiles.add"), sign="plus")
            )
        for number, place in enumerate(columns(part(body, 0, -272, 0, 96), FACES, 6)):
            choose = partial(current.set, face=number)
            widgets.append(
                FaceOption(
                    f"face:{number}", place, choose, number=number, chosen=current.file.face % FACES == number
                )
            )
        return [*widgets, *self._buttons(), self.close_button()]

    def _buttons(self) -> list[Widget]:
        words, present = self.app.words, self.profiles.present
        rename, delete, undo = columns(part(self.body, 0, -158, 0, 64), 3, 12)
        named = "rename" if self.current.file.name else "name"
        only = words("solo.profiles.only") if len(present) == 1 else None
        buttons: list[Widget] = [
            Option("rename", rename, self.rename, label=words(f"solo.profiles.{named}"), sign="pencil"),
            Option(
                "delete", delete, self.delete, label=words("solo.profiles.delete"), sign="close", why_not=only
            ),
        ]
        for profile in self.profiles.deleted[-1:] if len(present) < MOST_PROFILES else ():
            label = words("solo.profiles.bring_back", name=self._called(profile))
            buttons.append(
                Button("undelete", undo, partial(self.bring_back, profile), label=label, sign="undo")
            )
        done = part(self.body, self.body.width / 2 - 170, -68, 340, 68)
        return [
            *buttons,
            Button("done", done, self.leave, label=words("app.ok"), skin=panels.GOLD, size=theme.LARGE),
        ]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        words, body = self.app.words, self.body
        write(
            canvas,
            words("solo.profiles.about"),
            part(body, 0, 0, 0, 70).move(0, -18),
            Style(colour=theme.MUTED, align="centre"),
        )
        draw_heading(canvas, self._called(self.current), part(body, 0, -310, 0, 28), theme.MUTED)
