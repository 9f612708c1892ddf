"""Where the things that a plan takes would come to lie."""

from collections.abc import Iterator

from game.gizmos.actions import Build, File, Pick
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.places import LabPlaces
from scenes.table.timeline import Pose


def landings(model: GizmosModel) -> Iterator[tuple[Pick | File | Build, Pose]]:
    view, seat, plan = model.view, model.viewpoint, model.guidance.plan
    lab = LabPlaces(model.layout.lab, seat, view.what_if(*plan).view.seats[seat], view.cards)
    slots = {slot.card.id: slot for slot in (*lab.gizmos, *lab.archive)}
    for action in plan:
        match action:
            case File(card) | Build(card) if card in slots:
                yield action, slots[card].pose
            case Pick(energy):  # in the first free socket, since the real ones do not make way for it
                held = model.places.lab.player.spheres
                sockets = lab.spheres({**held, energy: held[energy] + 1})
                yield action, [pose for poses in sockets.values() for pose in poses][-1]
