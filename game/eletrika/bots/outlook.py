"""How a game stands, for hints and reviews."""

from game.eletrika.bots.network import read_network
from game.eletrika.bots.options import forecast
from game.eletrika.bots.sketch import Sketch
from game.eletrika.state import EletrikaState


def outlook(state: EletrikaState) -> tuple[float, ...]:
    """Each seat's expected final score, from what everyone can see. It is truest between two turns."""
    if state.is_over:
        return tuple(map(float, state.scores))
    return tuple(map(max, forecast(Sketch.of(state), read_network().evaluate), map(float, state.scores)))
