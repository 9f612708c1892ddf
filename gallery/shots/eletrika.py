"""The states of Eletrika's own."""

import pygame as pg

from gallery.games import Moment, finished, in_round, moment
from gallery.sitter import Sitter
from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.events import Energized
from game.eletrika.grid import cell_name, neighbours
from game.eletrika.view import EletrikaView
from game.play.match import Step
from scenes.library.replay import ReplayScene


def _before(kind: type, round_number: int = 8) -> Moment:
    return moment("eletrika", in_round(round_number, kind))


def _completes_line(step: Step) -> bool:
    return any(isinstance(event, Energized) and event.completes_line for event in step.events)


def _may_abandon(step: Step) -> bool:
    return step.before.round >= 8 and any(isinstance(each, Abandon) for each in step.before.legal_actions())


def dragging_tile(sitter: Sitter) -> None:
    sitter.carry(sitter.arrive(_before(PlaceTile)))


def dragging_structure(sitter: Sitter) -> None:
    sitter.carry(sitter.arrive(_before(Build)))


def dragging_marker(sitter: Sitter) -> None:
    sitter.carry(sitter.arrive(_before(PlaceMarker, 4)))


def dragging_pawns(sitter: Sitter) -> None:
    sitter.arrive(moment("eletrika", _may_abandon))
    sitter.press(sitter.first_key("pawn:"))
    sitter.move(sitter.app.pointer.lerp(sitter.find(f"pawns:{sitter.match.state.current_player}"), 0.6))
    sitter.wait(0.4)


def abandoning(sitter: Sitter) -> None:
    sitter.arrive(moment("eletrika", _may_abandon))
    sitter.click("abandon")
    sitter.settle()


def hover(sitter: Sitter) -> None:
    action = sitter.arrive(moment("eletrika", _completes_line))
    assert isinstance(action, Build)
    sitter.play.commit(action)
    sitter.wait(5)
    sitter.move(_cell(action))
    sitter.settle()


def refusal(sitter: Sitter) -> None:
    action = sitter.arrive(_before(PlaceTile))
    assert isinstance(action, PlaceTile)
    view = sitter.model.view
    spaces = {beside for cell in view.tiles for beside in neighbours(cell)} - set(view.tiles)
    fits = {
        each.cell for each in view.legal_actions() if isinstance(each, PlaceTile) and each.tile == action.tile
    }
    sitter.drag(sitter.table.gesture_for(action)[0], f"cell:{cell_name(min(spaces - fits))}")
    sitter.wait(0.5)


def completing_a_line(sitter: Sitter) -> None:
    sitter.carry(sitter.arrive(moment("eletrika", _completes_line)))


def line_surging(sitter: Sitter) -> None:
    completing_a_line(sitter)
    sitter.release()
    sitter.look_away()
    sitter.wait(0.95)


def line_completed(sitter: Sitter) -> None:
    line_surging(sitter)
    sitter.wait(0.85)


def bonus(sitter: Sitter) -> None:
    sitter.arrive(moment("eletrika", lambda step: isinstance(step.action, PlaceMarker)))
    sitter.move("supply:tower")
    sitter.settle()


def by_keyboard(sitter: Sitter) -> None:
    sitter.arrive(_before(PlaceTile))
    sitter.key(pg.K_TAB)


def scoring_offers(sitter: Sitter) -> None:
    action = sitter.arrive(_before(Score))
    sitter.move(sitter.table.gesture_for(action)[0])
    sitter.settle()


def scoring(sitter: Sitter) -> None:
    sitter.play_out(_before(Score))
    sitter.wait(0.7)


def threats(sitter: Sitter) -> None:
    sitter.arrive(moment("eletrika", _has_threats, 4))


def rivals_set(sitter: Sitter) -> None:
    threats(sitter)
    mover = f"threat:{sitter.match.state.current_player}"
    keys = (each.key for each in sitter.scene.widgets())
    sitter.move(next(key for key in keys if key.startswith("threat:") and key != mover))
    sitter.settle()


def unseen_tiles(sitter: Sitter) -> None:
    sitter.arrive(_before(PlaceTile, 2))
    sitter.move("unseen")
    sitter.settle()


def true_order(sitter: Sitter) -> None:
    sitter.app.push(ReplayScene(sitter.app, finished("eletrika"), 70, sees_all=True))
    sitter.settle()


def see_through(sitter: Sitter) -> None:
    threats(sitter)
    sitter.click("see through")
    sitter.settle()


def abandoning_all(sitter: Sitter) -> None:
    sitter.arrive(moment("eletrika", _has_spent))
    sitter.move("sweep")
    sitter.settle()


def _has_threats(step: Step) -> bool:
    view = step.before.view(None)
    assert isinstance(view, EletrikaView)
    rivals = sum(bool(view.best_set(seat)) for seat in range(view.players) if seat != step.seat)
    return view.round >= 10 and not view.has_acted and not view.sets_scored and rivals > 0


def _has_spent(step: Step) -> bool:
    view = step.before.view(None)
    assert isinstance(view, EletrikaView)
    spent = [built for built in view.structures.values() if built.owner == step.seat and built.lying]
    return len(spent) > 2 and _may_abandon(step)


def _cell(action: Build | PlaceTile) -> str:
    return f"cell:{cell_name(action.cell)}"
