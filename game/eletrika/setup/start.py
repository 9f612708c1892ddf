"""From a set-up to the board before the first action."""

from collections.abc import Mapping
from typing import Any

from game.core.errors import BadInput
from game.core.problems import Problem, fault, not_known, quoted
from game.core.setup import Setup
from game.eletrika.board.board import Gains
from game.eletrika.board.terrain import Terrain
from game.eletrika.components import KINDS, Components, Options, Rules
from game.eletrika.grid import SOURCE, rotated
from game.eletrika.rules.turns import draw_setup_tile
from game.eletrika.setup.arrange import arrange
from game.eletrika.setup.deal import Deal, shuffle
from game.eletrika.setup.position import Position, check_tiles
from game.eletrika.state import EletrikaState
from game.files.documents import Document
from game.files.gathering import carrying_on, gathering
from game.files.ids import Spellings, spellings


def start(setup: Setup) -> EletrikaState:
    components: Components = setup.components
    ids = spellings(components.tiles)
    with gathering():
        with carrying_on():
            rules = _rules_in_force(components, setup.rules)
        with carrying_on():
            deal = _deal(setup, ids)
        position = Position(round=0)
        if setup.position is not None:
            position = _document(setup.position, "position").validate_in_any_case(Position, ids)
    players = setup.players
    if setup.position is None and len(deal.tiles) < (fewest := rules.fewest_tiles(players)):
        said = fault("eletrika.small_deal", players=players, fewest=fewest, found=len(deal.tiles))
        raise BadInput(Problem(said, path=("deal",)))

    counts: dict[str, int] = dict(rules.supply.items())
    state = EletrikaState(
        players=players,
        rules=rules,
        tile_edges=dict(components.tiles),
        terrain=Terrain.of({SOURCE: rotated(components.source, position.source_rotation)}),
        supply={kind: counts[kind] - rules.reserved_structures for kind in KINDS},
        reserved=KINDS * rules.reserved_structures,
        bonus=position.bonus or deal.bonus,
        pawns=(rules.pawns,) * players,
        markers_in_hand=(tuple(sorted(rules.markers)),) * players,
        gains=(Gains(),) * players,
    )
    with gathering():
        arrange(state, position, deal.tiles)
    for seat, points in enumerate(setup.head_start):
        state.add_gains(seat, Gains(head_start=points))
    if state.in_setup:
        draw_setup_tile(state)
    return state


def _deal(setup: Setup, ids: Spellings) -> Deal:
    document = _document(shuffle(setup) if setup.deal is None else setup.deal, "deal")
    deal, known = document.validate_in_any_case(Deal, ids), setup.components.tiles
    if len(known.keys() & deal.tiles) < len(deal.tiles):
        check_tiles({("deal", "tiles", place): tile for place, tile in enumerate(deal.tiles)}, known)
    return deal


def _rules_in_force(components: Components, changes: Mapping[str, Any]) -> Rules:
    document = _document(changes, "rules").respelled(Options)
    values = {key: getattr(components, key) for key in Rules.model_fields}
    for key, value in document.data.items():
        if key in Options.model_fields:
            values[key] = value
        else:
            document.report((key,), not_known("rule", key, Options.model_fields))
    return _document(values, "rules").validate(Rules)


def _document(data: object, name: str) -> Document:
    if not isinstance(data, Mapping):
        raise BadInput(Problem(fault("value.not_keys", found=quoted(data)), path=(name,)))
    return Document(dict(data), root=(name,))
