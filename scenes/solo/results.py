"""The results of a game at this computer, with what it brought to the one person who played it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.career import sharing
from game.career.rewards import Rewards
from game.play.seating import bot_title
from scenes.coach.moves import lead_in_words
from scenes.play.results import CROWNING, ResultsSheet
from scenes.play.rival_choice import RivalOption
from scenes.solo.brief import draw_goals
from scenes.solo.parts import QUIET, WORDS, change_in_words, copy_button, rating_in_words
from scenes.ui import easing
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Widget
from sprites.decor.faces import face
from sprites.decor.tokens import trophy_star
from sprites.render.canvas import Canvas
from sprites.rivals.portraits import portrait
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Stress, Style, Text, write

if TYPE_CHECKING:
    from scenes.play.play import PlayScene

STRIP = 104
GAIN = "#1c7a40"
MOVING = CROWNING[0] + 0.3, 1.2  # the rating


class RivalButton(RivalOption):
    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.show(portrait(self.level), (rect.left + 44, rect.centery), 0.66)
        write(canvas, self.note, part(rect, 86, 6, -8, 30), Style(theme.SMALL, ink, wraps=False))
        write(
            canvas, self.label, part(rect, 86, 34, -8, -6), Style(theme.BODY, ink, theme.HEAVY, wraps=False)
        )


class OwnResults(ResultsSheet):
    def __init__(self, play: "PlayScene", rewards: Rewards | None, meet: Callable[[str], None]) -> None:
        super().__init__(play, play.play_again, play.show_review, play.show_replay)
        self.rewards, self._meet, self._match = rewards, meet, play.host.match
        self._progress = rewards.stop.challenge.progress(self._match) if rewards and rewards.stop else []

    @property
    def _strip(self) -> FRect:
        return part(super().chart, 0, -STRIP, 0, 0)

    @property
    def chart(self) -> FRect:
        return part(super().chart, 0, 0, 0, -STRIP - 8) if self.rewards else super().chart

    def widgets(self) -> list[Widget]:
        words, found, widgets = self.app.words, self.rewards, super().widgets()
        buttons = {each.key: each for each in widgets if isinstance(each, Button)}
        again, players = buttons["again"], [seat.bot for seat in self._match.seats]
        code = partial(sharing.deal_code, self._match.setup, players)
        widgets.append(copy_button(self.app, "copy", part(again.rect, -90, 0, 0, 0), code))
        again.rect = part(again.rect, 0, 0, -102, 0)
        if found and found.stop:
            again.label = words("solo.results.go_on" if found.stars else "solo.results.try_again")
            again.press = buttons["title"].press if found.stars else again.press
        if found and not found.stop and (rival := self._closest(found)):
            widgets.append(self._rival_button(rival))
        return widgets

    def _rival_button(self, level: str) -> Widget:
        words, place = self.app.words, part(self._strip, -350, 10, -10, -10)
        label, note = words.say(bot_title(level)), words("solo.results.closest")
        meet = partial(self._meet, level)
        button = RivalButton("closest", place, meet, level=level, label=label, note=note)
        button.skin = panels.TEAL
        return button

    def _closest(self, found: Rewards) -> str | None:
        return found.career.closest_rival(self.client.box.game)

    # Drawing.

    def draw_chart(self, canvas: Canvas, counted: float) -> None:
        if not (found := self.rewards):
            super().draw_chart(canvas, counted)
        elif found.stop:
            box = super().chart
            draw_heading(canvas, self.app.words("solo.results.stars"), part(box, 0, 0, 0, 28), theme.MUTED)
            shown = [star for star in found.stars if self.share(CROWNING[0] + 0.4 * star, 0.01)]
            draw_goals(canvas, self.app.words, part(box, 0, 38, 0, 0), found.stop, shown, self._progress)
        else:
            super().draw_chart(canvas, counted)
            self._draw_strip(canvas, found)

    def _draw_strip(self, canvas: Canvas, found: Rewards) -> None:
        strip = self._strip
        page = part(strip, 104, 6, -362 if self._closest(found) else -16, -6)
        draw_panel(canvas, strip, panels.INSET, 12)
        canvas.show(face(found.profile.file.face), (strip.left + 52, strip.centery), 0.8)
        if found.before:
            write(canvas, self.app.words("solo.results.rating"), part(page, 0, 0, 0, 34), QUIET)
            write(
                canvas,
                self._rating(found),
                part(page, 0, 32, 0, 0),
                Style(40, theme.TEAL, theme.HEAVY, wraps=False),
            )
        else:
            reason = found.unrated or ("reading" if self.app.library.is_reading else "rival")
            write(canvas, self.app.words(f"solo.unrated.{reason}"), page, WORDS._replace(colour=theme.MUTED))

    def _rating(self, found: Rewards) -> Text:
        assert found.before
        before, after, share = found.before, found.career.skill, easing.in_out(self.share(*MOVING))
        now = after._replace(rating=before.rating + share * (after.rating - before.rating))
        change = Stress(
            "  " + change_in_words(before, now), GAIN if after.rating >= before.rating else theme.ALARM
        )
        return *rating_in_words(now), change

    def draw_over(self, canvas: Canvas) -> None:
        if self.rewards and (banner := self._banner(self.rewards)):
            with canvas.faded(self.share(CROWNING[0] + 0.5, 0.4)):
                self._draw_banner(canvas, *banner)
        super().draw_over(canvas)

    def _banner(self, found: Rewards) -> tuple[str, str, bool] | None:
        """A rival, words, and whether they are a triumph."""
        words, game = self.app.words, self.client.box.game
        if (day := found.day) and day.expert is not None:
            lead, name = lead_in_words(game, day.expert, words), words("rivals.expert.name")
            key = "solo.results.beaten" if day.is_beaten else "solo.today.deal.result"
            return "expert", words(key, name=name, lead=lead), day.is_beaten
        if found.first_wins:
            level = found.first_wins[-1]
            return level, words("solo.results.first_win", name=words(f"rivals.{level}.name")), True
        return None

    def _draw_banner(self, canvas: Canvas, level: str, text: str, is_triumph: bool) -> None:
        banner = part(self.podium_stage, 70, 196, -70, 76)
        draw_panel(canvas, banner, panels.GOLD if is_triumph else panels.PAPER, 38)
        canvas.show(portrait(level), (banner.left + 36, banner.centery), 0.96)
        if is_triumph:
            canvas.show(trophy_star(True), (banner.right - 44, banner.centery), 1.1)
        write(
            canvas,
            text,
            part(banner, 96, 4, -84, -4),
            Style(theme.LARGE + 2, theme.INK, theme.HEAVY, "centre"),
        )
