"""A whole game through a host, with all that can happen in one, in a process that never imports pygame."""

import sys

from game import bots, catalog
from game.play.host import Host
from game.play.match import Match
from game.play.messages import HandOver, Play, Resign, TakeBack, Undo
from game.play.seats import COLOURS, Seat
from game.play.secrecy import ONLOOKER, Access
from game.storage.library import Library
from game.storage.recovery import open_match
from tests.waiting import wait_for


class Evening:
    def __init__(self, game):
        levels = None, None, None, "easy"
        seats = [
            Seat(name=colour, colour=colour, bot=bot) for colour, bot in zip(COLOURS, levels, strict=True)
        ]
        short = catalog.find(game).short_game(catalog.shipped_components(game))
        self.host = Host(Match(catalog.prepare(game, 4, seed=2, **short), seats), Library().start)
        self.friends = [self.host.connect(Access((seat,))) for seat in range(3)]
        self.onlooker = self.host.connect(ONLOOKER)
        self._mind = bots.create("easy", 1)

    def send(self, friend, request):
        friend.send(request)
        self._exchange()

    def play_until(self, is_reached):
        while not is_reached():
            assert not self.onlooker.is_over
            if mover := next((friend for friend in self.friends if friend.can_act), None):
                self.send(mover, Play(self._mind.choose(mover.view)))
            else:
                self.host.play(wait_for(self.host.due))
                self._exchange()

    def _exchange(self):
        self.host.poll()
        for client in (*self.friends, self.onlooker):
            while client.advance():
                assert len(client.steps) == len(self.host.match.steps)


def main(game):
    evening = Evening(game)
    (ana, bia, caio), onlooker = evening.friends, evening.onlooker

    evening.play_until(lambda: any(friend.latest.can_undo for friend in evening.friends))
    made = len(onlooker.steps)
    evening.send(evening.friends[onlooker.view.current_player], Undo())
    assert len(onlooker.steps) == made - 1 and not onlooker.latest.practice

    evening.play_until(lambda: ana.can_act and onlooker.steps[-1].seat == 3)
    made = len(onlooker.steps)
    for friend in evening.friends:
        assert len(onlooker.steps) == made
        evening.send(friend, TakeBack())
    assert caio.can_act and onlooker.latest.practice

    evening.send(bia, HandOver(1, "easy"))
    evening.play_until(lambda: onlooker.steps[-1].seat == 1)
    assert onlooker.people == [0, 2] and bia.own == ()
    evening.send(bia, HandOver(1, None))
    evening.play_until(lambda: bia.can_act)

    evening.send(caio, Resign(2))
    evening.play_until(lambda: onlooker.is_over)
    assert onlooker.view.is_over and list(onlooker.result.places)[-1] == 2

    evening.host.close()
    saved = open_match(evening.host.autosave.path)
    assert (saved.state.scores, saved.resigned, saved.practice) == (onlooker.view.scores, [2], True)
    assert "pygame" not in sys.modules
    print("played to the end")


if __name__ == "__main__":
    main(sys.argv[1])
