"""Making things in the workshop, by synthetic input alone, and playing them."""

from itertools import groupby
from random import Random

import pygame as pg
import pytest

from gallery.games import finished
from game import catalog
from game.editing import drafts
from game.files.yaml_files import parse_yaml
from game.storage import component_sets
from scenes.coach.moves import move_in_words
from scenes.editing.workshop import WorkshopScene
from scenes.learn.puzzle import PuzzleScene
from scenes.library.replay import ReplayScene
from scenes.play.play import PlayScene
from tests.scenes.learn.pupil import Pupil


@pytest.fixture
def workshop(pictures):
    makers = []

    def workshop(game, new=None):
        makers.append(maker := Pupil(pictures, speed=0))
        maker.app.step([], 5)
        clicks(maker, f"learn:{game}", "tab:workshop", *([f"new:{new}"] if new else []))
        return maker

    yield workshop
    for maker in makers:
        maker.app.quit()


def clicks(maker, *keys):
    for key in keys:
        maker.click(key)


def place(maker, name, piece=None):
    maker.wait(0.1)
    bench = maker.scene.bench
    return bench.places(piece)[name].center


def lay(maker, stock, name):
    maker.press(f"stock:{stock}")
    maker.move(place(maker, name, maker.scene.hand.thing))
    maker.release()


def solve(maker):
    clicks(maker, "puzzle")
    maker.wait_for(lambda: maker.has("save"))
    right, wrong = maker.widget("solution"), maker.widget("tempting")
    proposal = maker.scene.job.latest[0]
    assert (right.words, right.is_wrong) == (move_in_words(proposal.solution.deeds, maker.app.words), False)
    assert wrong.is_wrong if proposal.tempting else wrong.words.startswith("There is no wrong move")
    for key in ["solution", *["tempting"] * bool(proposal.tempting)]:
        clicks(maker, f"{key}:show")
        maker.wait(0.1)
        shown = maker.scene.table.model.guidance
        assert (shown.plan, shown.is_faulted) == (getattr(proposal, key).plan, key == "tempting")
        maker.key(pg.K_ESCAPE)
    clicks(maker, "idea")
    maker.type("Look: {0} #1")
    maker.key(pg.K_RETURN)
    clicks(maker, "save")
    scene = maker.scene
    assert isinstance(scene, PuzzleScene) and scene.puzzle.idea == {"en": "Look: {0} #1"}
    for move in scene.puzzle.solution:
        maker.perform(maker.match.state.parse(move))
    assert scene.attempt.is_solved
    return scene.puzzle


def test_a_real_box_is_entered_in_four_clicks_a_tile_and_played(workshop):
    maker, presses = workshop("eletrika", "box"), 0
    faces = [*catalog.shipped_components("eletrika").tiles.values()]
    Random(1).shuffle(faces)
    page = maker.scene.pages["tiles"]
    clicks(maker, "clear")
    for number, face in enumerate(faces, 1):
        strokes = [(word, [*edges]) for word, edges in groupby(range(6), face.__getitem__) if word != "field"]
        for word, edges in sorted(strokes, key=lambda stroke: (stroke[0] != page.brush, stroke[0])):
            turns = [] if maker.has(f"edge:N{number:02}:0") else ["page:next"]
            before = [*turns, *([] if word == page.brush else [f"brush:{word}"])]
            clicks(maker, *before)
            first, *rest = (maker.find(f"edge:N{number:02}:{edge}") for edge in edges)
            maker.press(first)
            for at in rest:
                maker.move(at)
            maker.release()
            presses += len(before) + 1
    assert presses <= 4 * len(faces)
    clicks(maker, "tab:numbers", "supply.city:more", "sets.3 different:more", "play", "start")
    box = maker.scene.host.match.setup.components
    assert ([*box.tiles.values()], box.supply["city"], box.sets["3 different"]) == (faces, 13, 0)


def test_a_new_card_is_made_tried_and_played(workshop):
    maker = workshop("gizmos", "box")
    clicks(
        maker, "new", "energy:atomic", "points:more", "trigger:more", "trigger:CS:battery", "effect:0:more"
    )
    clicks(maker, "effect:0:N:more", "tab:numbers", "ending.gizmos:less", "try")
    maker.wait_for(lambda: maker.scene.job.latest)
    assert maker.scene.job.latest.rounds > 0
    clicks(maker, "close", "play", "start")
    box = maker.scene.host.match.setup.components
    made = {
        "level": 1,
        "energy": "atomic",
        "cost": 1,
        "points": 2,
        "trigger": "pick heat or battery",
        "effect": "pick 2",
    }
    assert (box.entries["N01"].model_dump(), box.ending.gizmos) == (made, 15)


def test_every_trigger_and_effect_that_the_controls_reach_is_a_right_card(workshop):
    maker, seen = workshop("gizmos", "box"), set()
    for _ in range(8):
        clicks(maker, "trigger:more")
        for _ in range(8):
            clicks(maker, "effect:0:more")
            assert not maker.scene.form.problems
            seen.add(type(maker.scene.components.cards["L1-01"].effects[0]))
    assert len(seen) == 14


def test_a_position_of_eletrika_is_laid_out_played_and_made_a_puzzle_and_a_landscape(workshop, home):
    maker = workshop("eletrika", "position")
    lay(maker, "T07", "cell:1,0")
    for cell, kind in enumerate(["plant", "tower", "substation", "pole"], 1):
        lay(maker, kind, f"cell:{cell},0")
    lay(maker, "T01", "cell:5,0")
    clicks(
        maker,
        "tool:turn",
        "piece:structures:1,0",
        "tool:owner",
        "tab:numbers",
        "scores.1:more",
        "landscape",
        "close",
    )
    position = maker.scene.form.data
    assert (position["tiles"], position["scores"]) == ({"1,0": "T07 0", "5,0": "T01 1"}, [0, 1])
    assert (
        len(
            catalog.start(catalog.setups_on_map("eletrika", home / "maps" / "my-position.tmx")[0])
            .view(0)
            .tiles
        )
        == 6
    )
    clicks(maker, "play")
    assert isinstance(maker.scene, PlayScene) and maker.scene.model.view.structures[1, 0].owner == 1
    maker.scene.leave()
    assert solve(maker).goal.gain >= 6


def test_a_position_of_gizmos_is_laid_out_analysed_and_made_a_puzzle(workshop):
    maker = workshop("gizmos", "position")
    lay(maker, "L1-13", "gizmos:0")
    lay(maker, "L1-05", "display:0")
    clicks(maker, "energy:electric")
    lay(maker, "L1-07", "archive:0")
    for energy in "heat", "electric":
        lay(maker, energy, "ring:0")
    lay(maker, "atomic", "ring:1")
    seats = [
        {"gizmos": ["L1-13"], "archive": ["L1-07"], "spheres": {"heat": 1, "electric": 1}},
        {"spheres": {"atomic": 1}},
    ]
    assert maker.scene.form.data["seats"] == seats
    clicks(maker, "analyse")
    assert maker.scene.model.view.display[1][0] == "L1-05"
    clicks(maker, "close")
    puzzle = solve(maker)
    assert puzzle.goal.gain == 2 and puzzle.obvious


def test_the_keyboard_alone_puts_a_piece_down_and_takes_it_away(workshop):
    maker = workshop("eletrika", "position")
    maker.tab_to("stock:tower")
    maker.key(pg.K_RETURN, pg.K_RIGHT, pg.K_RETURN)
    assert [*maker.scene.form.data["structures"].values()] == [{"kind": "tower", "owner": 0}]
    maker.key(pg.K_DELETE)
    assert maker.scene.form.data == {}
    maker.key(pg.K_z)
    assert maker.scene.form.data["structures"]


def test_the_stock_of_tiles_is_sorted_by_their_water(workshop):
    maker = workshop("eletrika", "position")
    tiles = maker.scene.box.tiles

    def on_show(*keys):
        clicks(maker, *keys)
        return [edges for name, edges in tiles.items() if maker.has(f"stock:{name}")]

    assert on_show("page:next", "sort:lake") == [edges for edges in tiles.values() if "lake" in edges][:16]
    assert on_show("sort:dry") == [edges for edges in tiles.values() if not {"lake", "river"} & {*edges}][:16]
    assert on_show("sort:all") == [*tiles.values()][:16]


def test_a_wrong_position_is_marked_and_saved_but_not_played(workshop, home):
    maker = workshop("gizmos", "position")
    for card in "L1-01", "L1-05":
        lay(maker, card, "archive:0")
    assert maker.widget("problem:0").label == "Player 1's archive: found 2, but the most is 1"
    clicks(maker, "play")
    assert maker.said == "First mend the problems, which are in red."
    clicks(maker, "save", "close", "position:my-position.yaml")
    maker.drag("piece:L1-01", "stock:heat")
    assert not maker.scene.form.problems and maker.scene.form.data["seats"] == [{"archive": ["L1-05"]}]


@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize("move", [0, 61, None])
def test_any_turn_of_a_replay_can_be_edited_and_copied(workshop, monkeypatch, game, move):
    maker, match, copied = workshop(game), finished(game), []
    monkeypatch.setattr(pg.scrap, "put_text", copied.append)
    maker.app.push(ReplayScene(maker.app, match, len(match.steps) if move is None else move))
    round_number = maker.scene.model.view.round
    clicks(maker, "edit", "copy")
    piece = next(widget.key for widget in maker.scene.widgets() if widget.key.startswith("piece:"))
    clicks(maker, piece, "copy_name")
    position = parse_yaml(copied[0], "").data["position"]
    assert catalog.start(catalog.prepare(game, position=position)).round == round_number
    assert copied[-1].partition(":")[0] in ("cell", "card", "gizmo") and not maker.scene.form.problems


def test_a_draft_outlives_a_crash_and_goes_when_it_is_saved_or_discarded(workshop):
    maker = workshop("gizmos", "box")
    clicks(maker, "points:more")
    maker.wait(1)
    later = workshop("gizmos")
    clicks(later, "draft:box:0")
    assert later.scene.components.cards["L1-01"].points == 2
    clicks(later, "close", "discard")
    assert isinstance(later.scene, WorkshopScene) and drafts.unsaved("gizmos") == []


@pytest.mark.parametrize(("answer", "files"), [("cancel", 1), ("copy", 2), ("over", 1)])
def test_a_file_with_comments_is_saved_over_only_if_its_owner_agrees(workshop, home, answer, files):
    (home / "components").mkdir(parents=True)
    (path := home / "components" / "mine.yaml").write_text(text := "game: gizmos\nrow: 5  # as at the club\n")
    maker = workshop("gizmos")
    clicks(maker, "box:mine.yaml", "points:more", "save", answer)
    assert (path.read_text() == text) == (answer != "over")
    own = [each for each in component_sets.available("gizmos") if home in each.path.parents]
    assert [each.components.row for each in own] == [5] * files


def test_a_puzzle_with_its_own_box_is_one_file_that_a_friend_drops_on_the_window(workshop, home, tmp_path):
    maker = workshop("gizmos", "box")
    clicks(maker, "points:more", "position")
    lay(maker, "L1-01", "display:0")
    lay(maker, "heat", "ring:0")
    clicks(maker, "puzzle")
    maker.wait_for(lambda: maker.has("export"))
    clicks(maker, "export")
    sent = maker.scene.path.rename(tmp_path / "from Ana.yaml")
    friend = workshop("gizmos")
    friend.send(pg.DROPFILE, file=str(sent))
    clicks(friend, "close", "tab:course")
    friend.open("gizmos/own/my-position")
    assert friend.card.words == "Gain 2 points in this turn."


@pytest.mark.parametrize(
    ("kind", "name", "file"),
    [
        ("box", "mine.yaml", "components/mine.yaml"),
        ("box", "mine", "components/mine/set.yaml"),
        ("position", "mine.yaml", "positions/mine.yaml"),
    ],
)
def test_what_is_ones_own_is_deleted_and_brought_back(workshop, home, kind, name, file):
    (path := home / file).parent.mkdir(parents=True)
    path.write_text(text := "game: gizmos\n" + "format: megawatt-position\nversion: 1\n" * (kind != "box"))
    maker = workshop("gizmos")
    assert not maker.has("delete:box:quick-sparks") and not maker.has("undelete")
    clicks(maker, f"delete:{kind}:{name}")
    assert not path.exists() and not maker.has(f"{kind}:{name}")
    maker.key(pg.K_z)
    assert path.read_text() == text and maker.has(f"{kind}:{name}")


def test_what_could_not_be_brought_back_can_be_tried_again(workshop, home):
    (path := home / "components/mine.yaml").parent.mkdir(parents=True)
    path.write_text("game: gizmos\n")
    maker = workshop("gizmos")
    clicks(maker, "delete:box:mine.yaml")
    (home / "deleted").rename(home / "away")
    clicks(maker, "undelete", "close")
    (home / "away").rename(home / "deleted")
    clicks(maker, "undelete")
    assert path.exists() and not maker.has("undelete")


def test_the_goal_of_a_puzzle_can_be_lowered_or_be_of_another_kind(workshop):
    maker = workshop("gizmos", "position")
    maker.scene.set({"seats": [{"gizmos": ["L1-13"], "archive": ["L1-07"], "spheres": {"electric": 1}}]})
    clicks(maker, "puzzle")
    maker.wait_for(lambda: not maker.scene.job.is_running)
    goals = []
    for _ in range(3):
        goals.append(maker.widget("goal").words)
        clicks(maker, "goal:more")
    assert goals == ["Gain 2 points in this turn.", "Gain 1 point in this turn.", "Use 1 gizmo in this turn."]
    clicks(maker, "goal:more", "save")
    assert maker.scene.puzzle.goal.gain == 1 and len(maker.scene.puzzle.solution) == 1


@pytest.mark.parametrize(
    ("game", "position", "said"),
    [
        ("eletrika", {"tiles": {"1,0": "T01 0"}}, "The tile in red does not match its neighbour: field"),
        ("eletrika", {"structures": dict.fromkeys(["5,-1", "4,-1", "5,-2"], "pole")}, "The structure in red"),
        ("eletrika", {"markers": {"7,7": {"owner": 0, "value": 9}}}, "The owner of the marker in red"),
        ("gizmos", {"display": {"level1": ["L2-01"]}}, "The display: "),
    ],
)
def test_a_problem_is_placed_in_words_and_not_by_the_files_names(workshop, game, position, said):
    maker = workshop(game, "position")
    maker.scene.set(position)
    assert maker.widget("problem:0").label.startswith(said)
    clicks(maker, "problem:0")
    assert not maker.scene.problems[0].path
