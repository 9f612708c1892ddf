"""The part of set-up that decides who plays: the seats, their head starts, and who goes first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from game.career.profiles import Profiles
from game.core.box import FEWEST_PLAYERS, MOST_PLAYERS
from game.core.chance import fresh_seed
from game.core.setup import Setup
from game.play import seating
from game.play.match import Match
from game.play.seats import COLOURS, Colour, Seat
from game.storage.progress import Progress
from scenes import catalog
from scenes.app.app import App
from scenes.library.typing_sheet import keys_button
from scenes.menu.seat_card import BANNER, EmptySeat, Swatch, draw_free_card, draw_seat_card
from scenes.play.rival_choice import description, heading, rival_options
from scenes.solo.parts import FaceOption
from scenes.table.announcements import draw_tag
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.controls import Controls
from scenes.ui.widgets import Caption, Field, Option, Switch, Widget, round_button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style

HEAD_STARTS = (*range(11), 12, 15, 20, 25, 30, 40, 50)


class SeatChoice:
    """A card for each seat. An empty name is made up when the game starts."""

    def __init__(
        self,
        app: App,
        game: str,
        controls: Controls,
        seats: Sequence[Seat],
        head_start: Sequence[int],
        first: int | None,
        elsewhere: Sequence[int] | None = None,
    ) -> None:
        """`elsewhere` are the seats of friends at other computers. With None, no such seat is offered."""
        self._app, self._game, self._controls = app, game, controls
        self._draw_portrait = catalog.find(game).table.draw.portrait
        self.seats = list(seats)
        self.head_start = [*head_start, *[0] * MOST_PLAYERS][: len(seats)]
        self.first = first  # None leaves it to chance
        self.learner: int | None = None  # the seat of a friend who is being taught
        self._offers_friends = elsewhere is not None
        self.profiles = Profiles()
        self._in_use = self.profiles.chosen(app.settings.profile)
        self._is_elsewhere = [n in (elsewhere or ()) and not seat.bot for n, seat in enumerate(seats)]

    @property
    def elsewhere(self) -> list[int]:
        return [number for number, is_so in enumerate(self._is_elsewhere) if is_so]

    @property
    def _people_here(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if not (seat.bot or self._is_elsewhere[n])]

    def make_room_for_a_friend(self) -> None:
        if not self.elsewhere:
            self._give(len(self.seats) - 1, None, is_elsewhere=True)

    def follow_the_profile(self) -> None:
        """The last solo game may have been another profile's."""
        people = [number for number, seat in enumerate(self.seats) if seat.bot is None]
        if len(people) == 1 and any(
            self.seats[people[0]].name == each.file.name for each in self.profiles.present
        ):
            self._rename(people[0], "")

    @property
    def named(self) -> list[Seat]:
        """The first person here who has typed no name is the profile in use."""
        seats, name = list(self.seats), self._in_use.file.name
        blank = [number for number in self._people_here if not seating.tidied(seats[number].name)]
        if blank and seating.as_read(name) not in (seating.as_read(seat.name) for seat in seats):
            seats[blank[0]] = seats[blank[0]].model_copy(update={"name": name})
        return seats

    def own_seats(self, match: Match) -> list[int]:
        """Those of the people at this computer, in a match that was made here."""
        far = {self.seats[number].colour for number in self.elsewhere}
        return [number for number in match.people if match.seats[number].colour not in far]

    def match(self, setup: Setup) -> Match:
        """Each head start goes round the table with its player."""
        first = fresh_seed() % len(self.seats) if self.first is None else self.first
        head_start = tuple(seating.from_seat(first, self.head_start)) if any(self.head_start) else ()
        match = Match(
            replace(setup, head_start=head_start), seating.seated(self.named, first, self._app.words)
        )
        if self.learner is not None and self._can_learn(self.learner):
            match.note_learners({(self.learner - first) % len(self.seats)})
        return match

    def _can_learn(self, number: int) -> bool:
        """From another person at this computer."""
        return number in self._people_here and len(self._people_here) > 1 and not self.elsewhere

    def widgets(self, room: FRect) -> list[Widget]:
        cards, add = _cards(room), self._app.words("app.setup.add")
        return [
            *(widget for number in range(len(self.seats)) for widget in self._card(number, cards[number])),
            *(EmptySeat("add", card, self._add, label=add) for card in cards[len(self.seats) :][:1]),
        ]

    def _card(self, number: int, card: FRect) -> list[Widget]:
        words = self._app.words
        inside, corner = part(card, 12, BANNER + 10, -12, -12), (card.right - 16, card.top + 12)
        remove = round_button(
            f"remove:{number}", corner, partial(self._remove, number), "close", words("app.setup.remove")
        )
        remove.subject = self.seats[number].colour  # the next seat will take its place, and its key
        return [
            *(
                [self._learning(number, around((card.centerx, card.top + BANNER - 24), (200, 38)))]
                if self._can_learn(number)
                else []
            ),
            *self._name_widgets(number, part(inside, 0, 0, 0, 56)),
            *self._swatches(number, part(inside, 0, 62, 0, 48)),
            *self._player_options(number, part(inside, 0, 120, 0, 178)),
            Switch(
                f"first:{number}",
                part(inside, 0, -93, 0, 48),
                partial(setattr, self, "first", None if self.first == number else number),
                label=words("app.setup.goes_first"),
                on=self.first == number,
            ),
            *self._head_start(number, part(inside, 6, -44, -6, 44)),
            *([remove] if len(self.seats) > FEWEST_PLAYERS else []),
        ]

    def _learning(self, number: int, rect: FRect) -> Widget:
        is_on, words = self.learner == number, self._app.words
        return Option(
            f"learning:{number}",
            rect,
            partial(setattr, self, "learner", None if is_on else number),
            label=words("app.setup.learning" if is_on else "app.setup.is_learning"),
            sign="check" if is_on else "book",
            tip=words("app.setup.learning_tip"),
            chosen=is_on,
        )

    def _name_widgets(self, number: int, row: FRect) -> list[Widget]:
        """A person can be named with the mouse alone: as another profile if there are several, or by keys."""
        if number not in self._people_here:
            return [self._name(number, row)]
        field, place = part(row, 0, 0, -row.height - 6, 0), part(row, -row.height, 0, 0, 0)
        profiles = [each for each in self.profiles.present if each.file.name]
        if len(profiles) > 1:
            return [self._name(number, field), self._profile_button(number, place, profiles)]
        key, name, rename = f"keys:{number}", self.seats[number].name, partial(self._rename, number)
        keys = keys_button(self._app, key, place, "app.naming", name, rename, seating.LONGEST_NAME)
        return [self._name(number, field), keys]

    def _profile_button(self, number: int, rect: FRect, profiles: list[Progress]) -> Widget:
        """The button that shows the seat's profile, and goes on to the next that has no seat."""
        names, shown = [seating.as_read(each.file.name) for each in profiles], self.named[number].name
        own = names.index(seating.as_read(shown)) if seating.as_read(shown) in names else None
        taken = {seating.as_read(seat.name) for other, seat in enumerate(self.seats) if other != number}
        after = (each.file.name for each in seating.from_seat(0 if own is None else own + 1, profiles))
        following = next((name for name in after if seating.as_read(name) not in taken), "")
        key, press = f"who:{number}", partial(self._rename, number, following)
        tip = self._app.words("solo.profiles.next")
        if own is None:
            return Option(key, rect, press, sign="swap", tip=tip)
        return FaceOption(key, rect, press, number=profiles[own].file.face, tip=tip)

    def _name(self, number: int, rect: FRect) -> Widget:
        words = self._app.words
        if self._is_elsewhere[number]:
            style = Style(weight=theme.EXTRABOLD, align="centre")
            return Caption(f"name:{number}", rect, words=words("app.setup.friend"), style=style)
        return Field(
            f"name:{number}",
            rect,
            value=self.seats[number].name,
            placeholder=self.named[number].name or seating.default_name(self.seats, number, words),
            change=partial(self._rename, number),
            tip=words("app.setup.name"),
            longest=seating.LONGEST_NAME,
        )

    def _swatches(self, number: int, rect: FRect) -> list[Widget]:
        seat = self.seats[number]
        return [
            Swatch(
                f"colour:{number}:{colour}",
                place,
                partial(self._recolour, number, colour),
                tip=self._app.words(f"app.colour.{colour}"),
                chosen=seat.colour == colour,
                seat=seat.model_copy(update={"colour": colour}),
                draw_portrait=self._draw_portrait,
            )
            for colour, place in zip(COLOURS, columns(rect, len(COLOURS), 6), strict=True)
        ]

    def _player_options(self, number: int, rect: FRect) -> list[Widget]:
        words, bot = self._app.words, self.seats[number].bot
        places = [place for row in rows(part(rect, 0, 48, 0, 0), 2, 4) for place in columns(row, 4, 4)]
        rivals = rival_options(f"player:{number}", places, bot, partial(self._give, number))
        for rival in rivals:
            rival.tip = f"{heading(words, rival.level)}\n{description(words, self._game, rival.level)}"
            rival.group = rect
        return [*self._people_options(number, part(rect, 0, 0, 0, 44)), *rivals]

    def _people_options(self, number: int, row: FRect) -> list[Widget]:
        words, places = self._app.words, columns(row, 2 if self._offers_friends else 1, 4)
        person = Option(
            f"player:{number}:None",
            places[0],
            partial(self._give, number, None),
            label=words("app.setup.person"),
            sign="person",
            chosen=number in self._people_here,
        )
        friend = Option(
            f"player:{number}:friend",
            places[-1],
            partial(self._give, number, None, is_elsewhere=True),
            label=words("app.setup.online"),
            sign="waves",
            tip=words("app.setup.friend"),
            chosen=self._is_elsewhere[number],
        )
        return [person, friend] if self._offers_friends else [person]

    def _head_start(self, number: int, row: FRect) -> list[Widget]:
        """Until it is used it is one quiet button."""
        words, key = self._app.words, f"head_start:{number}"
        points, side = self.head_start[number], row.height
        more = Option(f"{key}:more", part(row, 0, 0, side, 0), partial(self._step, number, 1), sign="plus")
        less = Option(f"{key}:less", part(row, -side, 0, 0, 0), partial(self._step, number, -1), sign="minus")
        more.tip = None if points else words("app.setup.head_start_tip")
        more.why_not = words("app.setup.head_start_most") if points >= HEAD_STARTS[-1] else None
        style = Style(colour=theme.INK if points else theme.MUTED, weight=theme.EXTRABOLD)
        caption = Caption(
            key, part(row, 54, 0, -side - 4, 0), words=words("app.setup.head_start"), style=style
        )
        return [more, caption, *([less] if points else [])]

    def draw(self, canvas: Canvas, room: FRect) -> None:
        words, cards = self._app.words, _cards(room)
        for seat, points, is_far, card in zip(
            self.seats, self.head_start, self._is_elsewhere, cards, strict=False
        ):
            if is_far:
                draw_free_card(canvas, card, seat, self._draw_portrait)
            else:
                draw_seat_card(canvas, words, self._game, card, seat, self._draw_portrait)
            if points:
                amount = words(f"{self._game}_coach.points", count=points)
                draw_tag(canvas, f"+{amount}", Vector2(card.centerx, card.top + 2))
        for card in cards[len(self.seats) + 1 :]:
            with canvas.faded(0.45):
                draw_panel(canvas, card, panels.SMOKE)

    # Changes.

    def _edit(self, number: int, **change: object) -> None:
        self.seats[number] = self.seats[number].model_copy(update=change)

    def _rename(self, number: int, name: str) -> None:
        self._edit(number, name=name)

    def _give(self, number: int, bot: str | None, *, is_elsewhere: bool = False) -> None:
        self._edit(number, bot=bot)
        self._is_elsewhere[number] = is_elsewhere

    def _recolour(self, number: int, colour: Colour) -> None:
        """Whoever had that colour gets this seat's old one."""
        for other, seat in enumerate(self.seats):
            if seat.colour == colour:
                self._edit(other, colour=self.seats[number].colour)
        self._edit(number, colour=colour)

    def _step(self, number: int, by: int) -> None:
        points = self.head_start[number]
        self.head_start[number] = next(step for step in HEAD_STARTS[::by] if (step - points) * by > 0)
        if not self.head_start[number]:
            self._keep_focus(f"head_start:{number}:more")

    def _add(self) -> None:
        free = next(colour for colour in COLOURS if all(seat.colour != colour for seat in self.seats))
        self.seats.append(Seat(name="", colour=free, bot=self.seats[-1].bot))
        self.head_start.append(0)
        self._is_elsewhere.append(self._is_elsewhere[-1])
        if len(self.seats) == MOST_PLAYERS:
            self._keep_focus(f"colour:{len(self.seats) - 1}:{free}")

    def _remove(self, number: int) -> None:
        del self.seats[number], self.head_start[number], self._is_elsewhere[number]
        self._keep_focus("add")
        if self.learner is not None:
            self.learner = None if self.learner == number else self.learner - (self.learner > number)
        if self.first is not None:
            self.first = None if self.first == number else self.first - (self.first > number)

    def _keep_focus(self, key: str) -> None:
        """The focused button has gone, and with nothing in focus the next Enter would start the game."""
        if self._controls.follows_ring:
            self._controls.focus = key


def _cards(room: FRect) -> list[FRect]:
    return columns(room, MOST_PLAYERS, 16)
