"""How much a searching bot may think in one turn."""

from time import process_time


class Budget:
    """An allowance of work, so that a seed plays the same on any machine; or else of `seconds`.

    The seconds are the processor's, so a busy machine makes a bot slower but no weaker.
    """

    def __init__(self, work: int, seconds: float | None) -> None:
        self._work, self._seconds = work, seconds
        self._done = 0
        self._began = process_time()

    def spend(self, work: int = 1) -> None:
        self._done += work

    @property
    def share_used(self) -> float:
        if self._seconds is None:
            return self._done / self._work if self._work else 1
        return (process_time() - self._began) / self._seconds if self._seconds else 1
