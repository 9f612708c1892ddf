"""The day's puzzle and deal, the rated puzzles, one's own mistakes, and a friend's code."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from pygame import FRect

from game.career import daily, practice, rewards, sharing
from game.career.codes import Code
from game.jobs import Job, JobFailed
from game.play.seating import bot_title
from game.puzzles import bank, wording
from game.storage.progress import Day, day_key
from scenes.app.app import App
from scenes.coach.card import GREEN
from scenes.coach.moves import lead_in_words
from scenes.learn.hub import Hub
from scenes.play.play import PlayScene
from scenes.solo import mistakes, pasting
from scenes.solo.parts import QUIET, WORDS, copy_button, draw_card, rating_in_words
from scenes.solo.puzzle import RatedPuzzleScene
from scenes.ui.boxes import columns, part
from scenes.ui.gauge import draw_gauge
from scenes.ui.widgets import Button, Widget
from sprites.decor.medal import medal
from sprites.decor.tokens import calendar_leaf
from sprites.render.canvas import Canvas
from sprites.rivals.portraits import portrait
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.grades import grade_badge
from sprites.ui.panels import draw_panel
from sprites.ui.text import Stress, Style, write

WEEK = 7
ART = 230  # the width that a card's picture takes


class TodayScene(Hub):
    page = "today"
    champion = "expert"  # tests and pictures make do with a quicker one

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self._expert: Job[daily.Playing] = Job()
        self._look_up()

    def uncover(self) -> None:
        super().uncover()
        self._look_up()

    def _look_up(self) -> None:
        self.date = self.app.today()
        self._puzzle = daily.puzzle_of(self.game, self.date)
        self._skill = practice.puzzle_skill(self.progress, self.game)
        self._mistakes = mistakes.waiting(self.app, self.progress, self.game)
        self._is_asked = False

    @property
    def day(self) -> Day:
        return self.progress.day(self.game, self.date)

    def keep_up(self) -> None:
        """Expert plays on while the player does."""
        if self.day.expert is not None:
            return
        if not self._is_asked:
            self._is_asked = True
            self._expert.start(daily.experts_game, self.game, self.date, self.champion)
        with suppress(JobFailed):  # the card goes on saying that there is no result
            if (playing := self._expert.poll()) and playing.lead is not None:
                self.progress.note_day(self.game, self.date, expert=playing.lead)
                self._expert.close()

    def close(self) -> None:
        self._expert.close()

    # Opening things.

    def open_puzzle(self) -> None:
        self.app.push(RatedPuzzleScene(self.app, self.progress, self.game, self._puzzle, self.date))

    @property
    def _errand(self) -> str:
        return rewards.DAY + day_key(self.game, self.date)

    def open_deal(self) -> None:
        """One that was left unfinished goes on."""
        app, errand = self.app, self._errand
        if unfinished := rewards.unfinished(app.library, self.progress, errand):
            app.push(PlayScene(app, *unfinished))
            return
        match = daily.match_of(self.game, self.date, self.progress.file.name, app.words)
        rewards.begin(self.progress, match, errand)
        app.push(PlayScene(app, match))

    def open_rated(self) -> None:
        puzzle = practice.next_puzzle(self.progress, self.game, self._puzzle)
        self.app.push(RatedPuzzleScene(self.app, self.progress, self.game, puzzle))

    # Layout.

    @property
    def _cards(self) -> dict[str, FRect]:
        upper, lower = part(self.room, 0, 0, 0, 470), part(self.room, 0, 494, 0, -124)
        (puzzle, deal), (rated, own) = columns(upper, 2, 24), columns(lower, 2, 24)
        return {"puzzle": puzzle, "deal": deal, "rated": rated, "mistakes": own}

    @property
    def _strip(self) -> FRect:
        return part(self.room, 0, -100, 0, 0)

    def page_widgets(self) -> list[Widget]:
        app, words, cards, day = self.app, self.app.words, self._cards, self.day
        presses: dict[str, Callable[[], None]] = {
            "puzzle": self.open_puzzle,
            "deal": self.open_deal,
            "rated": self.open_rated,
            "mistakes": partial(mistakes.practise, app, self.progress, self.game),
        }
        shared: dict[str, Callable[[], Code]] = {
            "puzzle": partial(Code, "puzzle", self.game, self._puzzle.id),
            "deal": lambda: sharing.deal_code(daily.deal_of(self.game, self.date), [None, daily.RIVAL]),
        }
        next_up = "puzzle" if not day.solved else "deal" if day.lead is None else "rated"
        labels = {key: words(f"solo.today.{key}.open") for key in cards}
        main_label = words("app.title.play")
        if rewards.waiting(app.library, self.progress, self._errand):
            labels["deal"] = words("library.continue")
            main_label = labels["deal"] if next_up == "deal" else main_label
        widgets: list[Widget] = [
            self.main_button(presses[next_up], main_label, words(f"solo.today.{next_up}.title"))
        ]
        for key, card in cards.items():
            place = part(card, 24, -96, -112 if key in shared else -24, 72)
            button = Button(key, place, presses[key], label=labels[key], sign="play", size=theme.LARGE)
            button.why_not = (
                words("solo.today.mistakes.none") if key == "mistakes" and not self._mistakes else None
            )
            button.disabled_skin = panels.DISABLED_ON_PAPER
            widgets.append(button)
            if key in shared:
                widgets.append(copy_button(app, f"copy:{key}", part(card, -100, -96, 76, 72), shared[key]))
        paste = partial(pasting.paste, app, self.progress)
        return [
            *widgets,
            Button(
                "paste",
                part(self._strip, -356, 16, -24, -16),
                paste,
                label=words("solo.code.paste"),
                sign="copy",
                skin=panels.PAPER,
                size=theme.LARGE,
            ),
        ]

    # Drawing.

    def draw_page(self, canvas: Canvas) -> None:
        playing = self._expert.latest
        canvas.layer("today", (self.day, playing and playing.round, self.room), self._draw_cards)

    def _draw_cards(self, canvas: Canvas) -> None:
        words, cards = self.app.words, self._cards
        for key, card in cards.items():
            draw_card(canvas, card, words(f"solo.today.{key}.title"))
        self._draw_puzzle(canvas, cards["puzzle"])
        self._draw_deal(canvas, cards["deal"])
        self._draw_rated(canvas, cards["rated"])
        self._draw_mistakes(canvas, cards["mistakes"])
        draw_panel(canvas, self._strip, panels.DARK)
        write(canvas, words("solo.code.about"), part(self._strip, 28, 8, -380, -8), Style(24, theme.CREAM))

    def _draw_puzzle(self, canvas: Canvas, card: FRect) -> None:
        words, date = self.app.words, self.date
        canvas.show(
            calendar_leaf(words(f"solo.month.{date.month}"), date.day), (card.left + 124, card.top + 178)
        )
        key = "solved" if self.day.solved else "about"
        status = words(f"solo.today.puzzle.{key}", rating=self._puzzle.rating)
        _write_beside_art(canvas, card, words.say(wording.task_of(self.game, self._puzzle)), status)
        self._draw_week(canvas, card, lambda day: day.solved)

    def _draw_deal(self, canvas: Canvas, card: FRect) -> None:
        canvas.show(portrait("expert"), (card.left + 118, card.top + 168), 1.7)
        canvas.show(portrait(daily.RIVAL), (card.left + 188, card.top + 234), 0.8)
        _write_beside_art(canvas, card, self._experts_result(), self._own_result())
        self._draw_week(canvas, card, lambda day: day.lead is not None)

    def _experts_result(self) -> str:
        words, lead, playing = self.app.words, self.day.expert, self._expert.latest
        name = words("rivals.expert.name")
        if lead is None:
            return words("solo.today.deal.playing", name=name, round=max(1, playing.round if playing else 1))
        return words("solo.today.deal.result", name=name, lead=lead_in_words(self.game, lead, words))

    def _own_result(self) -> str:
        words, day = self.app.words, self.day
        if day.lead is None:
            return words("solo.today.deal.about", rival=bot_title(daily.RIVAL))
        key = "beaten" if day.is_beaten else "best"
        return words(f"solo.today.deal.{key}", lead=lead_in_words(self.game, day.lead, words))

    def _draw_week(self, canvas: Canvas, card: FRect, is_done: Callable[[Day], bool]) -> None:
        for ago, place in zip(
            range(WEEK - 1, -1, -1), columns(part(card, 24, -170, -24, 58), WEEK, 8), strict=True
        ):
            date = self.date - timedelta(ago)
            done = is_done(self.progress.day(self.game, date))
            skin = GREEN._replace(edge=None) if done else panels.INSET if ago else panels.FIELD
            draw_panel(canvas, place, skin, 10)
            name = self.app.words(f"solo.weekday.{date.isoweekday()}")
            write(
                canvas,
                name,
                part(place, 2, 0, -2, 34 if done else 0),
                Style(theme.SMALL, skin.ink, theme.HEAVY, "centre", wraps=False),
            )
            if done:
                canvas.show(glyph("check", skin.ink), (place.centerx, place.bottom - 15), 0.75)

    def _draw_rated(self, canvas: Canvas, card: FRect) -> None:
        words, tries = self.app.words, self.progress.of_game("puzzles", self.game).values()
        solved, count = sum(tried.solved for tried in tries), len(bank.shipped(self.game))
        canvas.show(medal(), (card.left + 124, card.top + 162), 0.56)
        page = part(card, ART + 10, 72, -24, -110)
        write(canvas, words("solo.today.rated.rating"), part(page, 0, 0, 0, 34), QUIET)
        write(
            canvas,
            rating_in_words(self._skill),
            part(page, 0, 32, 0, 66),
            Style(48, theme.TEAL, theme.HEAVY, wraps=False),
        )
        write(
            canvas,
            words("solo.today.rated.solved", solved=solved, count=count),
            part(page, 0, 104, 0, 44),
            QUIET,
        )
        draw_gauge(canvas, part(page, 0, 154, 0, 18), solved / count)

    def _draw_mistakes(self, canvas: Canvas, card: FRect) -> None:
        marks = ("inaccuracy", "mistake", "blunder") if self._mistakes else ("best",)
        for number, mark in enumerate(marks):
            aside = number - (len(marks) - 1) / 2
            at = card.left + 124 + 52 * aside, card.top + 150 + 30 * abs(aside)
            canvas.show(grade_badge(mark), at, 2.2)
        key = "solo.today.mistakes." + ("about" if self._mistakes else "none")
        write(canvas, self.app.words(key, count=self._mistakes), part(card, ART + 10, 72, -24, -110), WORDS)


def _write_beside_art(canvas: Canvas, card: FRect, first: str, second: str) -> None:
    text = Stress(first, theme.INK), "\n" + second
    write(canvas, text, part(card, ART + 10, 76, -24, 204), WORDS._replace(colour=theme.MUTED))
