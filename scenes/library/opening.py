"""Opening a record, whether it is whole or damaged."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.errors import BadInput
from game.play.match import Match
from game.storage import recovery
from scenes.app.app import App
from scenes.app.problem_sheet import ProblemSheet
from scenes.app.scene import Scene
from scenes.library.replay import ReplayScene
from scenes.play.play import PlayScene
from scenes.ui.boxes import columns
from scenes.ui.widgets import Button, Widget
from sprites.ui import panels


def open_file(app: App, path: Path, scene: Callable[[App, Match], Scene] = ReplayScene) -> None:
    def watch(match: Match) -> None:
        app.push(scene(app, match))

    try:
        watch(recovery.open_match(path))
    except BadInput as error:
        app.push(RescueSheet(app, path, error, watch))


def resume(app: App, game_id: str) -> None:
    try:
        match, autosave = app.library.resume(game_id)
    except BadInput as error:
        app.push(RescueSheet(app, app.library.path(game_id), error, partial(_play_rescued, app)))
    else:
        app.begin(PlayScene(app, match, autosave))


def _play_rescued(app: App, match: Match) -> None:
    """As a new save, so that the damaged file stays as it is."""
    scene = PlayScene(app, match)
    app.begin(scene)
    scene.host.save()


class RescueSheet(ProblemSheet):
    def __init__(self, app: App, path: Path, error: BadInput, use: Callable[[Match], None]) -> None:
        self._rescues, self._use = recovery.rescues(path), use
        super().__init__(app, "library.rescue" if self._rescues else "library.unreadable", error.problems)

    def buttons(self, row: FRect) -> list[Widget]:
        if not self._rescues:
            return super().buttons(row)
        words = self.app.words
        close, *places = columns(row, len(self._rescues) + 1, 20)
        buttons: list[Widget] = [
            Button(
                origin,
                place,
                partial(self._choose, match),
                label=words(f"library.rescue.{origin}"),
                note=words("library.rescue.moves", count=len(match.steps)),
                skin=panels.GOLD,
            )
            for (origin, match), place in zip(self._rescues, places, strict=True)
        ]
        return [*buttons, Button("close", close, self.leave, label=words("app.close"))]

    def _choose(self, match: Match) -> None:
        self.leave()
        self._use(match)
