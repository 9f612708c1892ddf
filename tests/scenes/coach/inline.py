from collections import deque

from game.worker import Answer, outcomes


class InlineWorker:
    """Stands in for a process, which takes a second to start. It gives one answer each time it is asked."""

    def __init__(self):
        self.waiting, self._work = deque(), deque()

    def ask(self, ticket, function, *args):
        self.waiting.append(ticket)
        self._work.append(outcomes(function, args, lambda: len(self._work) > 1))

    def answers(self):
        if not self._work:
            return []
        answer = Answer(self.waiting[0], *next(self._work[0]))
        if answer.is_last:
            self.waiting.popleft(), self._work.popleft()
        return [answer]

    def stop(self):
        self.__init__()
