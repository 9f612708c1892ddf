"""The table of Gizmos: its model, and the functions over it."""

from scenes.gizmos.animation import motion, preparation
from scenes.gizmos.draw import hand, seats, table
from scenes.gizmos.input import gestures, pointing, widgets
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.sheets.opening import open_sheet
from scenes.gizmos.sheets.reference import ReferenceSheet
from scenes.gizmos.text import log, pictures, prompt
from scenes.table.parts import Animation, Drawing, Input, Parts, Pointing, Text

PARTS = Parts(
    ambience="workshop",
    model=GizmosModel,
    input=Input(
        widgets=widgets.widgets,
        intercept=gestures.intercept,
        handle=gestures.handle,
        drop=gestures.drop,
        taken=gestures.taken,
        update=gestures.update,
        interrupt=gestures.interrupt,
        act=gestures.act,
    ),
    draw=Drawing(
        table=table.draw_table,
        hand=hand.draw_hand,
        cause=hand.draw_cause,
        carried=hand.draw_carried,
        portrait=seats.draw_portrait,
    ),
    animation=Animation(
        event=motion.animate,
        glide_back=motion.glide_back,
        before_step=motion.before_step,
        after_step=motion.after_step,
        after_jump=preparation.for_game,
    ),
    text=Text(
        instruction=prompt.instruction,
        describe=log.describe,
        summarize=log.summarize,
        pictures=pictures.pictures,
    ),
    pointing=Pointing(place=pointing.place, gesture_for=pointing.gesture_for, key_for=pointing.key_for),
    reference=ReferenceSheet,
    sheet=open_sheet,
)
