"""Tells what every game has in common: the log's lines, and banners for turns and the end."""

from typing import TYPE_CHECKING, Any

from pygame import Vector2

from game.core.words import Phrase
from game.events import EndTriggered, Event, GameEnded, Passed, TurnStarted
from game.play.match import Step
from scenes.table.announcements import announcement
from scenes.table.log import Line
from sprites.ui import panels, theme

if TYPE_CHECKING:
    from scenes.table.table import Table


class Narrator:
    def __init__(self, table: "Table[Any]") -> None:
        self._table = table
        self._last_round: int | None = None

    def retell(self) -> None:
        """Write the log again, from the first step."""
        self._table.log.clear()
        self._last_round = None
        for step in self._table.match.steps:
            self.record(step)

    def record(self, step: Step) -> None:
        """Everyone at the table reads the log, so it holds only what an onlooker may know."""
        log = self._table.log
        for event in step.events:
            if isinstance(event, Passed):
                log.add(Line(event.seat, Phrase("table.passed")))
            elif isinstance(event, EndTriggered):
                self._last_round = event.last_round
                log.add(Line(None, Phrase("table.ends_after", round=event.last_round)))
            elif line := self._table.describe(event.seen_by(None)):
                log.add(line)

    def announce(self, event: Event) -> None:
        table, words = self._table, self._table.app.words
        if isinstance(event, TurnStarted):
            self._announce_turn(event)
        elif isinstance(event, EndTriggered):
            table.timeline.sound("last_round")
            key = "last_round" if event.last_round == table.view.round else "ends_after"
            self._raise_banner(words(f"table.{key}", round=event.last_round), panels.RED, 2.2)
        elif isinstance(event, GameEnded):
            self._raise_banner(words("table.game_over"), panels.GOLD, 1.4)

    def _announce_turn(self, turn: TurnStarted) -> None:
        table = self._table
        if (turn.seat, turn.round) == (0, self._last_round):
            self._raise_banner(table.app.words("table.last_round"), panels.RED, 1.4)
        if table.can_act:
            table.timeline.sound("your_turn")
        if table.can_act and len(table.match.people) > 1:
            colours = theme.SEATS[table.seat.colour]
            skin = panels.Skin(*colours.banner, theme.GOLD, colours.on_banner, panels.DARK.edge)
            self._raise_banner(table.turn_title(turn.seat), skin, 1.1, then=0)

    def _raise_banner(self, words: str, skin: panels.Skin, seconds: float, then: float = 0.85) -> None:
        table = self._table
        banner = announcement(words, skin, lambda: table.anchors.centre + Vector2(0, table.headroom))
        table.timeline.add(seconds, banner, then=then)
