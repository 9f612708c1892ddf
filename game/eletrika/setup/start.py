"""From a set-up to the board before the first action."""

from collections.abc import Mapping
from typing import Any

from game.core.chance import Chance, stream
from game.core.errors import BadInput, quoted, unknown
from game.core.setup import Setup
from game.eletrika.board.board import Gains
from game.eletrika.board.terrain import Terrain
from game.eletrika.components import KINDS, Components, Options, Rules
from game.eletrika.grid import SOURCE, rotated
from game.eletrika.setup.arrange import arrange
from game.eletrika.setup.position import BonusRow, Position, check_tiles
from game.eletrika.state import EletrikaState
from game.files.documents import Document, Model


class Deal(Model):
    tiles: tuple[str, ...]  # the open tiles, the reserve, then the pile from its top
    bonus: BonusRow


def shuffle(setup: Setup) -> Mapping[str, Any]:
    chance = Chance(stream(setup.seed, "eletrika deal"))
    return {"tiles": chance.shuffled(setup.components.tiles), "bonus": chance.shuffled(KINDS)}


def start(setup: Setup) -> EletrikaState:
    components: Components = setup.components
    rules, players = _rules_in_force(components, setup.rules), setup.players
    deal = _document(shuffle(setup) if setup.deal is None else setup.deal, "deal").validate(Deal)
    check_tiles(deal.tiles, components.tiles, "deal")
    if setup.position is not None:
        position = _document(setup.position, "position").validate(Position)
    elif len(deal.tiles) < (fewest := rules.fewest_tiles(players)):
        raise BadInput(f"deal: {players} players need at least {fewest} tiles, not {len(deal.tiles)}")
    else:
        position = Position(round=0)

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
    arrange(state, position, deal.tiles)
    return state


def _rules_in_force(components: Components, changes: Mapping[str, Any]) -> Rules:
    changes = _document(changes, "rules").data
    for key in changes:
        if key not in Options.model_fields:
            raise BadInput(f"rules: {unknown('rule', key, Options.model_fields)}")
    defaults = {key: getattr(components, key) for key in Rules.model_fields}
    return Document(defaults | changes, "rules").validate(Rules)


def _document(data: object, name: str) -> Document:
    if not isinstance(data, Mapping):
        raise BadInput(f"{name}: found {quoted(data)}, but expected keys with values")
    return Document(dict(data), name)
