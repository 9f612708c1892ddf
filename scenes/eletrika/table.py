"""Eletrika's table: its model, and the functions over it."""

from scenes.eletrika.animation import motion, preparation
from scenes.eletrika.draw import hand, seats
from scenes.eletrika.draw.table import draw_table
from scenes.eletrika.input import gestures, pointing, unseen, widgets
from scenes.eletrika.model import places
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.sheets.reference import ReferenceSheet
from scenes.eletrika.text import log, pictures, prompt
from scenes.table.parts import Animation, Drawing, Input, Parts, Pointing, Text

PARTS = Parts[EletrikaModel](
    ambience="valley",
    model=EletrikaModel,
    input=Input(
        widgets=widgets.widgets,
        moving_widgets=widgets.turning_handle,
        intercept=unseen.close_on_escape,
        handle=gestures.handle,
        drop=gestures.drop,
        taken=gestures.taken,
        after_step=gestures.go_on,
        update=gestures.update,
        interrupt=gestures.interrupt,
    ),
    draw=Drawing(
        table=draw_table,
        hand=hand.draw_hand,
        cause=hand.draw_cause,
        carried=hand.draw_carried,
        portrait=seats.draw_portrait,
        target=hand.draw_target,
    ),
    animation=Animation(
        event=motion.animate,
        glide_back=motion.glide_back,
        after_step=preparation.after_step,
        after_jump=preparation.look_ahead,
        update=motion.update,
    ),
    text=Text(
        instruction=prompt.instruction,
        describe=log.describe,
        summarize=log.summarize,
        pictures=pictures.pictures,
    ),
    pointing=Pointing(
        place=places.place,
        gesture_for=pointing.gesture_for,
        key_for=pointing.key_for,
        beside_refusal=pointing.beside_refusal,
    ),
    reference=ReferenceSheet,
)
