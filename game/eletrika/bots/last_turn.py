"""The game's last turn, solved exactly by the rules themselves."""

from collections.abc import Hashable, Iterator

from game.eletrika.actions import END, Abandon, Build, PlaceTile, Score
from game.eletrika.board.board import Board, Main
from game.eletrika.board.terrain import looks
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.bots.survey import LIT
from game.eletrika.components import KINDS
from game.eletrika.rules import legal, scoring
from game.eletrika.state import EletrikaState

Finish = tuple[Turn, EletrikaState]  # a turn, and the state that it leaves

MOST_STANDING = 9  # with more, several sets in one turn are taken greedily


def is_last_turn(board: Board) -> bool:
    return board.round == board.last_round and board.current_player == board.players - 1


def last_turns(state: EletrikaState) -> list[Finish]:
    """A turn for each outcome that could be the best, best first."""
    seat, found = state.current_player, []
    for idea in _ideas(state):
        acted = _after(state, idea)
        scorings, scored = _best_scorings(acted)
        if not scored.why_not(END):
            found.append(((*idea, *scorings, END), _after(scored, (END,))))
    return sorted(found, key=lambda finish: _outcome(finish[1], seat), reverse=True)


def _outcome(final: EletrikaState, seat: int) -> tuple[float, int, int]:
    scores, winners = [*final.scores], final.winners
    return (seat in winners) / len(winners), scores.pop(seat) - max(scores), final.pawns_on_map(seat)


def _after(state: EletrikaState, actions: Turn) -> EletrikaState:
    state = state.copy()
    for action in actions:
        state.perform(action)
    return state


def _best_scorings(state: EletrikaState) -> Finish:
    seat, left = state.current_player, state.rules.sets_per_turn - state.sets_scored
    if (greedy := scoring.best_set(state, seat)) is None:
        return (), state
    is_simple = left == 1 or len(state.unscored(seat)) > MOST_STANDING
    found = []
    for score in map(Score, [greedy] if is_simple else scoring.best_sets_of(state, seat)):
        more, scored = _best_scorings(_after(state, (score,)))
        found.append(((score, *more), scored))
    return max(found, key=lambda finish: finish[1].scores[seat])


def _ideas(state: EletrikaState) -> Iterator[Turn]:
    """One main action for each different effect on this turn's sets, on a toll and on the tie-break."""
    yield ()
    if state.main is not None:
        if state.main is Main.TILE:
            yield from ((action,) for action in legal.bonus_actions(state) if isinstance(action, Build))
        return
    firsts: dict[Hashable, Turn] = {}
    for effect, turn in _main_turns(state):
        firsts.setdefault(effect, turn)
    yield from firsts.values()


def _main_turns(state: EletrikaState) -> Iterator[tuple[Hashable, Turn]]:
    """Every main action, alone and with each bonus build, after a key that stands for its effect."""
    sketch, seat = Sketch.of(state), state.current_player
    bits, lit, room = sketch.context.grid.bit, sketch.survey.builds[LIT], sketch.survey.room
    own = set(state.unscored(seat))
    bonus_kinds = KINDS if state.pawns[seat] >= state.rules.bonus_build_pawns else ()

    def effect(build: Build) -> Hashable:
        return build if lit[build.kind] & bits[build.cell] else state.markers.get(build.cell)

    for action in legal.main_actions(state):
        match action:
            case PlaceTile(tile, cell, rotation):
                edges = looks(state.tile_edges[tile])[rotation]
                grown = frozenset(own.intersection(sketch.woods.deepened(cell, edges)))
                yield grown, (action,)
                for kind in bonus_kinds:
                    if room[kind] & bits[cell] and not legal.lacks_water(state, kind, edges):
                        build = Build(kind, cell)
                        yield (grown, effect(build)), (action, build)
            case Build():
                yield (Build, effect(action)), (action,)
            case Abandon(cell):
                yield (Abandon, state.structures[cell].pawns), (action,)
