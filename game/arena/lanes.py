"""Games played in other processes, where a bot that hangs or crashes takes only its own game down.

A process writes each action on a score sheet as it is played. A sheet that stops growing shows a
hang, and after a hang or a crash it tells whose turn it was.
"""

from collections import deque
from collections.abc import Generator, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from game.arena.bouts import Bout, Outcome
from game.arena.referee import Referee
from game.bots import outside
from game.bots.outside import is_outside
from game.core.errors import BadInput
from game.worker import Worker

POLL_SECONDS = 0.01


def play_all(bouts: Sequence[Bout], jobs: int) -> Generator[Outcome, None, None]:
    """The outcomes, in the order that the games finish. Closing the generator ends every process."""
    if jobs == 1 and not _outsiders(bouts[0]):
        yield from (Referee(bout).play() for bout in bouts)
        return
    waiting = deque(bouts)
    with TemporaryDirectory(prefix="megawatt-") as folder, ExitStack() as cleanup:
        workers = [Worker() for _ in range(jobs)]
        for worker in workers:
            cleanup.callback(worker.stop)
        lanes = deque(Lane(worker, waiting.popleft(), Path(folder)) for worker in workers)
        while lanes:
            lane = lanes.popleft()
            if (outcome := lane.outcome(patience=POLL_SECONDS / jobs)) is None:
                lanes.append(lane)
                continue
            yield outcome
            if waiting:
                lanes.append(Lane(lane.worker, waiting.popleft(), Path(folder)))


class Lane:
    """One game under way in a worker."""

    def __init__(self, worker: Worker, bout: Bout, folder: Path) -> None:
        self.worker, self._bout = worker, bout
        self._sheet = folder / str(bout.number)
        self._sheet_size: int | None = None  # there is no sheet until the bots are imported
        self._last_change = monotonic()
        worker.ask(None, _play, bout, self._sheet)

    def outcome(self, patience: float) -> Outcome | None:
        """None while the game goes on."""
        for answer in self.worker.answers(patience):
            if isinstance(answer.value, BadInput):
                raise answer.value
            if isinstance(answer.value, Outcome):
                return answer.value
            if not self._sheet.exists():
                raise BadInput(f"a game could not start, for loading its bots failed ({answer.cause})")
            return self._replay().forfeit(f"crashed ({answer.cause})")
        return self._hang()

    def _hang(self) -> Outcome | None:
        size = self._sheet.stat().st_size if self._sheet.exists() else None
        if size != self._sheet_size:
            self._sheet_size, self._last_change = size, monotonic()
        silence = monotonic() - self._last_change
        if size is None:
            if silence > (limit := outside.IMPORT_SECONDS):
                raise BadInput(f"a game could not start, for importing its bots took {limit:g} s")
            return None
        limit = outside.seconds_for_an_action(self._bout.entrants[0].think)
        if silence < limit:
            return None
        referee = self._replay()
        if not is_outside(self._bout.entrant_at(referee.state.current_player).name):
            self._last_change = monotonic()  # ours count processor time, so a busy machine only slows them
            return None
        self.worker.stop()
        return referee.forfeit(f"took more than {limit:g} s over one action")

    def _replay(self) -> Referee:
        referee = Referee(self._bout)
        for notation in self._sheet.read_text(encoding="utf-8").splitlines():
            referee.perform(referee.state.parse(notation))
        return referee


def _outsiders(bout: Bout) -> list[str]:
    return [entrant.name for entrant in bout.entrants if is_outside(entrant.name)]


# In the worker.


def _play(bout: Bout, sheet: Path) -> Outcome | BadInput:
    try:
        for name in _outsiders(bout):
            outside.admit(name)
    except BadInput as mistake:
        return mistake
    with sheet.open("w", encoding="utf-8", buffering=1) as file:
        return Referee(bout).play(announce=lambda notation: file.write(f"{notation}\n"))
