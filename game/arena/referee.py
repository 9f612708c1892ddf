"""Playing one game between bots, which may break the rules or just break."""

from collections.abc import Callable
from pathlib import Path
from time import process_time
from traceback import extract_tb
from typing import Any

from game import catalog
from game.arena.bouts import Bout, Forfeit, Outcome, Showing
from game.bots.outside import action_meant, load, summary
from game.core.errors import BadInput, IllegalAction, quoted
from game.core.game import Bot
from game.events import TurnStarted


class Foul(Exception):
    """What a bot did to lose the game, worded to follow "it"."""


class Referee:
    def __init__(self, bout: Bout) -> None:
        self.bout = bout
        self.state = catalog.start(bout.setup())
        self.bots: dict[int, Bot] = {}  # by seat
        self._actions: list[str] = []
        self._turns = [int(seat == self.state.current_player) for seat in range(self.state.players)]
        self._seconds = [0.0] * self.state.players

    def play(self, announce: Callable[[str], object] = lambda notation: None) -> Outcome:
        while not self.state.is_over:
            try:
                self.perform(self._ask(self.state.current_player))
            except Foul as foul:
                return self.forfeit(str(foul))
            announce(self._actions[-1])
        return self._outcome([tuple(self.state.standing(seat).values()) for seat in self.bout.seats])

    def perform(self, action: Any) -> None:
        self._actions.append(str(action))
        for event in self.state.perform(action):
            self._turns[event.seat] += isinstance(event, TurnStarted)

    def forfeit(self, reason: str) -> Outcome:
        """The bot whose turn it is loses, and the others share the win."""
        bout, loser = self.bout, self.state.current_player
        forfeit = Forfeit(bout.number + 1, bout.seats.index(loser), bout.entrant_at(loser).name, reason)
        return self._outcome([(seat != loser,) for seat in bout.seats], forfeit)

    def _ask(self, seat: int) -> Any:
        bot, view = self._bot(seat), self.state.view(seat)
        began = process_time()
        try:
            action = bot.choose(view)
            self._seconds[seat] += process_time() - began
            choice = str(action)
        except (Exception, SystemExit) as error:
            origin = extract_tb(error.__traceback__)[-1]
            raise Foul(
                f"raised {summary(error)} ({Path(origin.filename).name}, line {origin.lineno})"
            ) from error
        try:
            return action_meant(self.state, choice)
        except IllegalAction as refusal:
            raise Foul(f"chose {quoted(choice)}, which is illegal: {refusal}") from None

    def _bot(self, seat: int) -> Bot:
        """Made at its first turn, so that whatever goes wrong is the fault of the seat on turn."""
        if seat not in self.bots:
            name, think = self.bout.entrant_at(seat)
            try:
                self.bots[seat] = load(name, self.bout.bot_seed(seat), think)
            except BadInput as error:
                raise Foul(f"could not be made with seed= ({summary(error.__cause__ or error)})") from error
        return self.bots[seat]

    def _outcome(self, ranks: list[tuple[int, ...]], forfeit: Forfeit | None = None) -> Outcome:
        """The ranks are by entrant, and higher is better."""
        places = [sum(other > rank for other in ranks) for rank in ranks]
        showings = tuple(
            Showing(
                win=(place == 0) / places.count(0),
                place=place,
                score=self.state.scores[seat],
                turns=self._turns[seat],
                seconds=self._seconds[seat],
            )
            for place, seat in zip(places, self.bout.seats, strict=True)
        )
        return Outcome(self.bout.number, showings, self.state.round, tuple(self._actions), forfeit)
