"""The game's last turn, solved exactly by the rules themselves."""

from collections.abc import Hashable, Iterator

from game.eletrika.actions import END, Abandon, Build, PlaceTile, Score
from game.eletrika.board.board import Board, Main
from game.eletrika.board.terrain import looks
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.bots.survey import LIT
from game.eletrika.bots.woods import COMMONEST, tallies
from game.eletrika.components import KINDS
from game.eletrika.grid import neighbours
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
    is_simple = (
        left == 1 or sum(not state.structures[at].lying for at in state.owned_by(seat)) > MOST_STANDING
    )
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
    sketch, seen = Sketch.of(state), set[Hashable]()
    bits, lit = sketch.easel.grid.bit, sketch.survey.builds[LIT]
    own = {held.cell for held in sketch.holdings()[state.current_player]}

    def effect(build: Build) -> Hashable:
        return build if lit[build.kind] & bits[build.cell] else state.markers.get(build.cell)

    for action in legal.main_actions(state):
        if isinstance(action, PlaceTile):
            edges, around = looks(state.tile_edges[action.tile])[action.rotation], neighbours(action.cell)
            woods = sketch.woods.tallies
            grown = frozenset(
                around[edge]
                for edge, tally in tallies(edges)
                if around[edge] in own
                and COMMONEST[woods.get(around[edge], 0) + tally] > COMMONEST[woods.get(around[edge], 0)]
            )
            if grown not in seen:
                seen.add(grown)
                yield (action,)
            if state.pawns[state.current_player] < state.rules.bonus_build_pawns:
                continue
            for kind in KINDS:
                if sketch.survey.room[kind] & bits[action.cell] and not legal.lacks_water(state, kind, edges):
                    build = Build(kind, action.cell)
                    if (key := (grown, effect(build))) not in seen:
                        seen.add(key)
                        yield action, build
        else:
            upshot = (
                isinstance(action, Build),
                effect(action) if isinstance(action, Build) else _pawns(state, action),
            )
            if upshot not in seen:
                seen.add(upshot)
                yield (action,)


def _pawns(board: Board, action: object) -> int:
    assert isinstance(action, Abandon)
    return board.structures[action.cell].pawns
