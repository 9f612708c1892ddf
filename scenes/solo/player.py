"""A player's own page, for one game."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from statistics import fmean

from pygame import FRect

from game.bots import OPPONENTS, USUAL_RIVAL
from game.career import practice
from game.career.careers import Tally
from game.career.profiles import Profiles
from game.career.rewards import career_in
from game.coach.verdicts import kind_name, kind_tip
from game.core.words import entries
from game.play.seating import bot_title
from scenes.app.app import App
from scenes.learn.hub import Hub
from scenes.menu.setup import SetupScene
from scenes.play.rival_choice import description, heading
from scenes.solo import mistakes
from scenes.solo.charts import draw_accuracies, draw_ratings
from scenes.solo.parts import QUIET, WORDS, draw_card, rating_in_words
from scenes.solo.profiles import ProfilesSheet
from scenes.table.log import shortened
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Widget, pager
from sprites.decor.faces import face
from sprites.decor.tokens import trophy_star
from sprites.render.canvas import Canvas
from sprites.rivals.portraits import portrait
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Stress, Style, write

FIGURE = Style(40, theme.TEAL, theme.HEAVY, "right", wraps=False)
EMPTY = Style(24, theme.MUTED, align="centre")
LINES, RECENT = 3, 5  # of a list; reviews that make the accuracy shown
SECONDS_BETWEEN_LOOKS = 1  # while the library is still being read


class PlayerScene(Hub):
    page = "player"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self._friends_page = 0
        self._look_up()

    def uncover(self) -> None:
        super().uncover()
        self._look_up()

    def _look_up(self) -> None:
        app, progress, game = self.app, self.progress, self.game
        self._looked = app.library.revision, self.age
        self.career = career_in(app.library, Profiles(progress), progress, game)
        self._accuracies = [each.accuracy for each in progress.of_game("reviews", game).values()]
        self._beaten = {*self.career.first_wins, *progress.of_game("first_wins", game)}
        kind = practice.costliest_kind(progress, game)
        self._kind = kind if kind and kind_name(kind[0]).key in entries("en", f"{game}_coach") else None
        self._to_practise = mistakes.waiting(app, progress, game, self._kind[0]) if self._kind else 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        revision, at = self._looked
        if revision != self.app.library.revision and self.age > at + SECONDS_BETWEEN_LOOKS:
            self._look_up()
            self.app.canvas.outdate()

    def _meet(self, level: str) -> None:
        self.app.push(SetupScene(self.app, self.game, rival=level))

    # Layout.

    @property
    def _cards(self) -> dict[str, FRect]:
        room = self.room
        return {
            "head": part(room, 0, 0, 0, 108),
            "rating": part(room, 0, 128, 760, 340),
            "accuracy": part(room, 780, 128, 0, 340),
            "rivals": part(room, 0, 488, 0, 200),
            "best": part(room, 0, 708, 330, 0),
            "friends": part(room, 350, 708, 410, 0),
            "habit": part(room, 780, 708, 0, 0),
        }

    @property
    def _rival_places(self) -> list[FRect]:
        return columns(self._cards["rivals"].inflate(-32, -28), len(OPPONENTS), 8)

    def page_widgets(self) -> list[Widget]:
        app, words, cards = self.app, self.app.words, self._cards
        rival = self.career.closest_rival(self.game) or USUAL_RIVAL
        widgets: list[Widget] = [
            self.main_button(
                partial(self._meet, rival),
                words("app.title.play"),
                words("solo.challenge.against", rivals=bot_title(rival)),
            ),
            Button(
                "profiles",
                part(cards["head"], -344, 20, -24, -20),
                lambda: app.push(ProfilesSheet(app)),
                label=words("solo.profiles.title"),
                sign="swap",
                skin=panels.PAPER,
                size=theme.LARGE,
            ),
        ]
        for level, place in zip(OPPONENTS, self._rival_places, strict=True):
            tip = f"{heading(words, level)}\n{description(words, self.game, level)}"
            widgets.append(Widget(f"rival:{level}", place, partial(self._meet, level), tip=tip))
        pages, turn_to = -(-len(self.career.friends) // LINES), partial(setattr, self, "_friends_page")
        widgets += pager(
            part(cards["friends"], -226, 22, -20, 40), self._friends_page, pages, turn_to, words, theme.MUTED
        )
        if self._kind and self._to_practise:
            practise = partial(mistakes.practise, app, self.progress, self.game, self._kind[0])
            label = words("solo.player.practise", count=self._to_practise)
            widgets.append(
                Button("practise", part(cards["habit"], 24, -76, -24, 56), practise, label=label, sign="bulb")
            )
        return widgets

    # Drawing.

    def draw_page(self, canvas: Canvas) -> None:
        canvas.layer("player", self.room, self._draw_cards)

    def _draw_cards(self, canvas: Canvas) -> None:
        words, cards, career = self.app.words, self._cards, self.career
        self._draw_head(canvas, cards["head"])
        self._draw_rivals(canvas)
        for key, has_any, draw in (
            ("rating", career.rated_games, self._draw_rating),
            ("accuracy", self._accuracies, self._draw_accuracy),
            ("best", career.best, self._draw_best),
            ("friends", career.friends, self._draw_friends),
            ("habit", self._kind, self._draw_habit),
        ):
            draw_card(canvas, cards[key], words(f"solo.player.{key}"))
            if has_any:
                draw(canvas, cards[key])
            else:
                write(canvas, words(f"solo.player.no_{key}"), part(cards[key], 28, 66, -28, -24), EMPTY)

    def _draw_rating(self, canvas: Canvas, card: FRect) -> None:
        write(canvas, rating_in_words(self.career.skill), part(card, -400, 14, -28, 54), FIGURE)
        draw_ratings(canvas, part(card, 24, 72, -20, -16), self.game, self.career.history)

    def _draw_accuracy(self, canvas: Canvas, card: FRect) -> None:
        write(canvas, f"{fmean(self._accuracies[-RECENT:]):.0f}%", part(card, -200, 14, -28, 54), FIGURE)
        draw_accuracies(canvas, part(card, 24, 72, -20, -16), self._accuracies)

    def _draw_best(self, canvas: Canvas, card: FRect) -> None:
        points = partial(self.app.words, f"{self.game}_coach.points")
        scores = [(points(count=each.points), self._day(each.date)) for each in self.career.best]
        _draw_lines(canvas, card, scores, 0.5)

    def _draw_friends(self, canvas: Canvas, card: FRect) -> None:
        friends = [*self.career.friends.items()][self._friends_page * LINES :]
        _draw_lines(canvas, card, [(shortened(name), self._tally(tally)) for name, tally in friends], 0.4)

    def _draw_habit(self, canvas: Canvas, card: FRect) -> None:
        assert self._kind
        words, (kind, loss) = self.app.words, self._kind
        cost = words("solo.player.cost", percent=max(1, round(100 * loss)))
        said = Stress(words.say(kind_name(kind)), theme.ALARM), f" {cost}\n{words.say(kind_tip(kind))}"
        write(canvas, said, part(card, 28, 66, -24, -82 if self._to_practise else -16), Style(), top=True)

    def _draw_head(self, canvas: Canvas, card: FRect) -> None:
        words, file, games = self.app.words, self.progress.file, self.career.games
        draw_panel(canvas, card, panels.DARK)
        canvas.show(face(file.face), (card.left + 62, card.centery), 0.88)
        name = Style(theme.HEADING, theme.CREAM, theme.HEAVY, wraps=False)
        write(canvas, file.name or words("match.you"), part(card, 124, 10, -360, 50), name)
        played = "reading" if self.app.library.is_reading else "played" if games.played else "unplayed"
        said = words(f"solo.player.{played}", count=games.played, won=games.won)
        write(canvas, said, part(card, 124, 58, -360, 38), Style(theme.BODY, theme.MIST))

    def _draw_rivals(self, canvas: Canvas) -> None:
        words = self.app.words
        draw_panel(canvas, self._cards["rivals"], panels.PAPER)
        for level, place in zip(OPPONENTS, self._rival_places, strict=True):
            tally = self.career.rivals.get(level)
            with canvas.faded(1 if tally or level in self._beaten else 0.45):
                canvas.show(portrait(level), (place.centerx, place.top + 54), 1.02)
            if level in self._beaten:
                canvas.show(trophy_star(True), (place.centerx + 42, place.top + 88), 0.85)
            name = Style(theme.BODY, theme.INK, theme.HEAVY, "centre", wraps=False)
            write(canvas, words(f"rivals.{level}.name"), part(place, 0, 110, 0, 32), name)
            write(
                canvas,
                self._tally(tally, "brief_tally") if tally else "–",
                part(place, 0, 140, 0, 32),
                QUIET._replace(align="centre", wraps=False),
            )

    def _tally(self, tally: Tally, key: str = "tally") -> str:
        return self.app.words(f"solo.player.{key}", won=tally.won, count=tally.played)

    def _day(self, text: str) -> str:
        if not text:
            return ""
        day = date.fromisoformat(text)
        return self.app.words(
            "solo.date", day=day.day, month=self.app.words(f"solo.month.{day.month}"), year=day.year
        )


def _draw_lines(canvas: Canvas, card: FRect, lines: Sequence[tuple[str, str]], share: float) -> None:
    """Each line is a heading, which has that share of the width, and a note."""
    for (left, right), row in zip(lines, rows(part(card, 20, 76, -20, -20), LINES, 6), strict=False):
        draw_panel(canvas, row, panels.INSET, 10)
        inside = row.inflate(-24, -4)
        split = share * inside.width
        named, said = part(inside, 0, 0, split - 4, 0), part(inside, split + 4, 0, 0, 0)
        write(canvas, left, named, WORDS._replace(weight=theme.HEAVY, wraps=False))
        write(canvas, right, said, QUIET._replace(align="right", wraps=False))
