"""A game at this one computer."""

from functools import partial
from pathlib import Path

from game.play.host import Host
from game.play.match import Match
from game.play.messages import Play, Request, TakeBack, Update
from game.play.replay import ReplayHost
from game.storage.autosave import Autosave
from game.storage.progress import Progress
from scenes.app.app import App
from scenes.app.dialog import Message, Question
from scenes.coach.pause import CoachedPause
from scenes.coach.review import ReviewScene
from scenes.menu.rematch import RematchScene
from scenes.play.game_scene import GameScene
from scenes.play.recall import RecallScene
from scenes.play.results import ResultsSheet
from scenes.table.log import shortened


class PlayScene(GameScene[Host]):
    """People and bots at one computer. A resumed game comes with its `autosave`."""

    def __init__(self, app: App, match: Match, autosave: Autosave | None = None) -> None:
        super().__init__(app, Host(match, lambda: autosave or app.library.start()))
        self.coached = Progress().is_coached(match.setup.seed)
        self.coach.companion.pupils = set(match.people if self.coached else ())

    def send(self, request: Request) -> None:
        if not (isinstance(request, Play) and self.coach.companion.holds(request)):
            super().send(request)

    def follow(self, update: Update) -> None:
        super().follow(update)
        if self.coached and update.view.is_over:
            Progress().note_game_over(self.host.match.setup.seed)

    def ask_to_take_back(self) -> None:
        latest, take_back = self.client.latest, partial(self.go_back, TakeBack())
        if len(self.client.people) > 1:
            name = shortened(latest.seats[latest.take_back_seat or 0].name)
            self.app.push(Question(self.app, "table.ask_friends", take_back, name=name))
        elif latest.practice:
            take_back()
        else:
            self.app.push(Question(self.app, "table.ask_take_back", take_back))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.host.autosave and (problem := self.host.autosave.take_warning()):
            self.app.push(Message(self.app, "library.unsaved.warning", cause=problem.sentence))

    def recall(self, steps: range) -> None:
        host = ReplayHost(self.host.match.until(steps.stop), steps.start)
        host.is_running = True
        self.app.push(RecallScene(self.app, host, steps))

    # The ways out.

    def escape(self) -> None:
        self.app.push(CoachedPause(self, self.coach))

    def results(self) -> ResultsSheet:
        return ResultsSheet(self, self.play_again, self.show_review, self.show_replay)

    def play_again(self) -> None:
        self.app.push(RematchScene(self.app, self.host.rematch(), PlayScene))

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
