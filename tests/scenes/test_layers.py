import random

import pygame as pg
import pytest

from game import bots, catalog
from scenes.table.intents import PutBack
from scenes.ui.widgets import Grip
from sprites.render.display_list import unbundled


def blits(app):
    app.draw()
    return list(unbundled(app.canvas.frame))


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_table_drawn_from_kept_layers_is_the_same_as_one_drawn_anew(start, game):
    player = start(size=(1024, 640)).sit(game, (None, None, None))
    app, chance, bot = player.app, random.Random(1), bots.create("easy", 1)
    for frame in range(180):
        blits(app)
        if frame % 12 == 0:
            player.table.act([PutBack()])
            player.play.commit(bot.choose(player.model.view))
        elif frame % 12 == 7:
            player.press(
                chance.choice([each.key for each in player.table.widgets() if isinstance(each, Grip)])
            )
        elif frame % 2:
            places = [player.model.anchors.log, *(each.rect for each in player.scene.widgets())]
            player.move(chance.choice(places).center)
        app.step([], 0.1)
        if app.top is not player.play:
            player.key(pg.K_ESCAPE)
        app.draw()  # the table learns what is hovered a frame late
        kept, widgets = blits(app), player.table.widgets()
        app.canvas.outdate()
        assert [blit[1:] for blit in kept] == [blit[1:] for blit in blits(app)], frame
        assert widgets == player.table.widgets(), frame
