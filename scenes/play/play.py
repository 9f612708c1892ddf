"""A game at this one computer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame as pg

from game.career import rewards
from game.career.profiles import Profiles
from game.career.rewards import Rewards
from game.play.host import Host
from game.play.match import Match
from game.play.messages import HandOver, Play, Request, TakeBack, Update
from game.play.replay import ReplayHost
from game.storage.autosave import Autosave
from scenes.app.app import App
from scenes.app.dialog import Message, Question
from scenes.coach.pause import CoachedPause
from scenes.coach.review import ReviewScene
from scenes.menu.rematch import RematchScene
from scenes.play.game_scene import GameScene
from scenes.play.recall import RecallScene
from scenes.play.results import ResultsSheet
from scenes.solo.brief import BriefSheet
from scenes.solo.results import OwnResults
from scenes.table.log import shortened
from scenes.ui.widgets import Widget, round_button


class PlayScene(GameScene[Host]):
    """People and bots at one computer. A resumed game comes with its `autosave`."""

    warns = True  # before help that costs a rating or stars

    def __init__(self, app: App, match: Match, autosave: Autosave | None = None) -> None:
        is_new = not (match.steps or autosave or any(each.what != "learning" for each in match.journal))
        if is_new and app.library.has_deal(match.setup):
            match.note_known_deal()
        super().__init__(app, Host(match, lambda: autosave or app.library.start()))
        self._profiles = Profiles()
        self._player = rewards.lone_player(self._profiles, match)
        self._rewards: Rewards | None = None
        self.challenge = self._player and rewards.stop_of(self._player[0], match)
        self.coached = app.profile().is_coached(match.setup.seed)
        self.coach.companion.pupils = self.learners

    def send(self, request: Request) -> None:
        if isinstance(request, HandOver):
            self.before_help(partial(super().send, request))
        elif not (isinstance(request, Play) and self.coach.companion.holds(request)):
            super().send(request)

    def follow(self, update: Update) -> None:
        super().follow(update)
        if self.coached and update.view.is_over:
            self.app.profile().note_game_over(self.host.match.setup.seed)
        if update.result:
            self._reward()

    # What is at stake.

    @property
    def stake(self) -> str | None:
        """What help would cost."""
        return rewards.stake(self._player[0], self.host.match) if self._player and self.warns else None

    def before_help(self, go_on: Callable[[], object]) -> None:
        def agree() -> None:
            self.warns = False
            go_on()

        if stake := self.stake:
            self.app.push(Question(self.app, f"solo.stake.{stake}", agree))
        else:
            go_on()

    def ask_to_take_back(self) -> None:
        latest, take_back = self.client.latest, partial(self.go_back, TakeBack())
        if len(self.client.people) > 1:
            name = shortened(latest.seats[latest.take_back_seat or 0].name)
            self.app.push(Question(self.app, "table.ask_friends", take_back, name=name))
        elif self.stake:
            self.before_help(take_back)
        elif latest.practice:
            take_back()
        else:
            self.app.push(Question(self.app, "table.ask_take_back", take_back))

    def _reward(self) -> None:
        """As soon as the game ends, so that leaving before the results loses no star."""
        if self._player and not self._rewards:
            self.finish_saving()
            self._rewards = rewards.reward(self.app.library, self._profiles, self.host.match, *self._player)

    def show_brief(self) -> None:
        if self.challenge and self._player:
            stop, (profile, _) = self.challenge, self._player
            progress = stop.challenge.progress(self.host.match)
            self.app.push(BriefSheet(self.app, stop, profile.file.stars.get(stop.key, []), progress))

    def extra_button(self, mid_right: tuple[float, float]) -> Widget | None:
        if not self.challenge:
            return None
        tip = self.app.words("solo.challenge.goals")
        button = round_button("stars", mid_right, self.show_brief, "star", tip, pg.K_F8)
        button.rect.midright = mid_right
        return button

    @property
    def learners(self) -> set[int]:
        return set(self.host.match.people) if self.coached else self.host.match.learners

    def update(self, seconds: float) -> None:
        super().update(seconds)
        match, pupils = self.host.match, self.coach.companion.pupils
        if len(match.people) > 1 and (learners := pupils.intersection(match.people)) != match.learners:
            match.note_learners(learners)
            self.host.save()
        if self.host.autosave and (problem := self.host.autosave.take_warning()):
            self.app.push(Message(self.app, "library.unsaved.warning", cause=problem.sentence))

    def recall(self, steps: range) -> None:
        host = ReplayHost(self.host.match.until(steps.stop), steps.start)
        host.is_running = True
        self.app.push(RecallScene(self.app, host, steps))

    # The ways out.

    def escape(self) -> None:
        self.app.push(CoachedPause(self, self.coach, self.show_brief if self.challenge else None))

    def results(self) -> ResultsSheet:
        return OwnResults(self, self._rewards, self._meet)

    def play_again(self) -> None:
        app = self.app
        if self.challenge and self._player:
            again = rewards.begin_challenge(self._player[0], self.challenge, app.words)
            app.stack[-1].leave()
            app.push(PlayScene(app, again))
            self.leave()
        else:
            app.push(RematchScene(app, self.host.rematch(), PlayScene))

    def _meet(self, level: str) -> None:
        self.app.push(RematchScene(self.app, self.host.rematch().against(level), PlayScene))

    def show_review(self) -> None:
        self.app.push(ReviewScene(self.app, self.host.match))

    def show_replay(self) -> None:
        from scenes.library.replay import ReplayScene  # which can play on, in a scene like this

        self.app.push(ReplayScene(self.app, self.host.match))

    def saved_at(self) -> Path | None:
        autosave = self.host.autosave
        return autosave.path if autosave and autosave.flush() else None

    def finish_saving(self) -> bool:
        return self.host.autosave is None or self.host.autosave.flush()

    def leave(self) -> None:
        self.app.ask_if_unsaved("library.unsaved.leave", super().leave)
