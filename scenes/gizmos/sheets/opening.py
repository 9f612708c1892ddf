"""The sheet that opens for each thing."""

from collections.abc import Hashable

from scenes.app.app import App
from scenes.app.scene import Scene
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.things import LabOf, PaymentFor, UnseenOf
from scenes.gizmos.sheets.lab import LabSheet
from scenes.gizmos.sheets.payment import PaymentSheet
from scenes.gizmos.sheets.unseen import UnseenSheet
from scenes.table.intents import Act


def open_sheet(app: App, model: GizmosModel, thing: Hashable, act: Act) -> Scene | None:
    match thing:
        case LabOf(seat):
            return LabSheet(app, model, seat)
        case UnseenOf(level):
            return UnseenSheet(app, model, level)
        case PaymentFor(card):
            return PaymentSheet(app, model, card, act)
    return None
