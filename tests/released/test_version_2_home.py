"""A home that version 2 filled, and lines that it gave to paste. Never change them or these values."""

import json
import shutil
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import catalog
from game.career import codes, sharing
from game.career.challenges import read_challenge
from game.career.profiles import Profiles
from game.coach import kept
from game.core.words import Words
from game.editing import boxes, drafts, positions
from game.files.yaml_files import read_yaml
from game.lessons.lesson import read_lesson
from game.lessons.vetting import vet
from game.net.invitation import Invitation
from game.net.tickets import Tickets
from game.play import records
from game.puzzles import bank
from game.storage import component_sets, preferences, progress
from game.storage.library import Library

V2 = Path(__file__).parent / "v2"
PASTED = read_yaml(V2 / "pasted.yaml").data
FINISHED, BEGUN = "20261231-031006-7f529cbe", "20261231-031006-9888bd83"


@pytest.fixture(autouse=True)
def _filled(home):
    shutil.copytree(V2 / "home", home)


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_the_games_are_listed_in_the_order_played_and_open_whole():
    library = Library()
    assert [(each.id, each.name, each.scores) for each in library.page()] == [
        (BEGUN, None, (0, 0)),
        (FINISHED, "Aula de sábado", (2, 5)),
    ]
    match, old = library.open(FINISHED), stored(library.path(FINISHED))
    assert (len(match.steps), len(match.automatic), match.winners) == (36, 14, [1])
    assert [each.what for each in match.journal] == ["known_deal", "known_deal", "learning", "not_learning"]
    new = json.loads(records.to_json(match.record()))
    assert [key for key in old if key not in ("played", "version") and new[key] != old[key]] == []


@pytest.mark.parametrize(
    ("form", "pattern", "files"),
    [
        (preferences.FORMAT, "settings.json", 1),
        (progress.FORMAT, "progress.json", 1),
        (progress.FORMAT, "profiles/*", 2),
    ],
)
def test_every_key_of_the_settings_and_the_profiles_is_still_known(home, form, pattern, files):
    def unknown(value):
        if isinstance(value, dict):
            return [key for inner in value.values() for key in unknown(inner)]
        return [*(value.model_extra or ()), *unknown(dict(value))] if hasattr(value, "model_extra") else []

    assert [unknown(form.read(path)) for path in home.glob(pattern)] == [[]] * files


def test_the_settings_open():
    file = preferences.Preferences()
    chosen, setup, window = file.settings, file.last_setup("eletrika"), file.placement
    assert (chosen.language, chosen.text_scale, chosen.looks_nearby) == ("pt-BR", 1.3, True)
    assert (chosen.name, Profiles().chosen(chosen.profile).file.name) == ("Ana", "Bia")
    assert ([seat.bot for seat in setup.seats], setup.head_start) == ([None, None, "sharp"], [3, 0, 0])
    assert (setup.first, setup.elsewhere, setup.landscape) == (None, [1], "delta")
    assert (window.x, window.y, window.width, window.height, window.maximized) == (-1900, 30, 1280, 720, True)


def test_the_profiles_open_with_all_their_progress():
    (ana, bia), (caio,) = Profiles().present, Profiles().deleted
    assert [each.file.name for each in (ana, bia, caio)] == ["Ana", "Bia", "Caio"]
    assert (bia.file.face, bia.file.stars) == (1, {"eletrika/02-groves": [0]})
    file, (review,) = ana.file, ana.file.reviews.values()
    assert (file.former_names, file.tips, file.offered) == (["Aninha"], ["gizmos.research"], True)
    assert ana["gizmos/first-1-spheres"].moves == ["pick battery", "end"]
    assert (ana["gizmos/first-2-chains"].step, ana["gizmos/first-2-chains"].under_way) == (1, ["pick atomic"])
    assert (file.puzzles["gizmos/144131"].rating, file.stars) == (704, {"gizmos/01-heirloom": [0, 2]})
    assert ana.day("gizmos", date(2026, 12, 30)) == progress.Day(solved=True, lead=4, expert=2)
    assert (review.accuracy, review.losses["gizmos.no_plan"]) == (55.8, 0.15)
    assert [each.loss for each in file.mistakes.values()] == [0.15, 0.123, 0.101, 0.05]
    assert file.first_wins == {"gizmos/easy": Library().open(FINISHED).id}
    assert file.errands == {Library().open(BEGUN).id: "challenge:eletrika/01-first-light"}


def test_a_review_opens_whole_for_the_coach_that_made_it(monkeypatch):
    """Any other coach makes it again, so this one is given the digest that the file has."""
    record = records.read(Library().path(FINISHED))
    digest = SimpleNamespace(update=len, hexdigest=lambda: stored(kept.path_of(record))["digest"])
    monkeypatch.setattr(kept, "sha256", lambda content: digest)
    review = kept.load(record, effort=0)
    assert (len(review.turns), [round(seat.accuracy, 1) for seat in review.seats]) == (14, [55.8, 75.2])
    first = review.turns[0]
    assert ([*map(str, first.played)], [*map(str, first.best)]) == (["pick heat", "end"], ["research 2"])
    assert (first.grade, first.verdict.kind) == ("blunder", "gizmos.no_plan")


def standing(draft):
    setup, problems = positions.checked(draft, positions.box_of(draft))
    state = catalog.start(setup)
    return draft.name, problems, state.round, state.current_player, state.scores, len(state.legal_actions())


def test_the_positions_open(home):
    assert [standing(positions.read(path)[0]) for path in sorted(home.glob("positions/*"))] == [
        ("Vale", (), 5, 0, (0, 0), 168),
        ("Laboratório", (), 17, 1, (17, 13), 25),
    ]


def test_the_drafts_are_recovered():
    (position,), (box,) = drafts.unsaved("eletrika"), drafts.unsaved("gizmos")
    assert standing(position) == ("Vale 2", (), 5, 0, (0, 0), 168)
    assert (box.name, boxes.checked(box)[0].row) == ("Rascunho", 5)


def test_the_workshops_box_opens(home):
    found = component_sets.inspect(home / "components" / "caixa-da-ana.yaml")
    assert (found.name, found.problems, found.components.pawns) == ("Caixa da Ana", (), 5)
    assert found.components.tiles.keys() & {"T01", "W01", "W01-2", "W01-3"} == {"W01", "W01-2", "W01-3"}


def test_the_lessons_and_the_workshops_puzzle_play_through(home):
    lessons = puzzle, first, second, choice = [*map(read_lesson, sorted(home.glob("lessons/*.yaml")))]
    for lesson in lessons:
        vet(lesson)
    assert [len(lesson.script.steps) for lesson in lessons] == [0, 4, 4, 2]
    assert (puzzle.script.puzzle.goal.gain, puzzle.script.puzzle.obvious) == (4, ["research 1"])
    assert second.follows.script == first.script
    assert second.hidden_at(3) == {"level:2", "level:3", "decks", "tally", "race"}
    assert [outcome.best for outcome in choice.script.steps[0].outcomes] == [True, False]


def table(match):
    return [(seat.bot, score) for seat, score in zip(match.seats, match.state.scores, strict=True)]


def test_the_challenges_open(home):
    comeback, heirloom = map(read_challenge, sorted(home.glob("challenges/*")))
    assert table(comeback.match("Ana", Words("en"))) == [("sharp", 6), (None, 0)]
    assert table(heirloom.match("Ana", Words("en"))) == [(None, 2), ("novice", 0)]
    assert [(star.win, star.events, star.lead) for star in heirloom.brief.stars] == [
        (True, {}, None),
        (False, {"GizmoUsed": 30}, None),
        (False, {}, 20),
    ]


@pytest.mark.parametrize(
    ("game", "expected"), [("eletrika", (99065, "points", 11)), ("gizmos", (144131, "chain", 6))]
)
def test_a_file_of_puzzles_is_proved(game, expected):
    (puzzle,) = bank.prove(V2 / "puzzles" / f"{game}.yaml").puzzles
    assert (puzzle.id, puzzle.aim, puzzle.goal) == expected


def test_a_deals_code_gives_the_same_deal():
    usual, unusual = (
        sharing.match_of(codes.parse(PASTED[name]), "Ana", Words("en")) for name in ("deal", "unusual_deal")
    )
    assert table(usual) == [(None, 0), ("expert", 0)]
    assert usual.setup.deal["level1"][:3] == ["L1-28", "L1-05", "L1-36"]
    assert table(unusual) == [("casual", 0), (None, 4), ("hard", 0)]
    assert unusual.setup.deal["tiles"][:3] == ["T10", "T44", "T37"]
    assert unusual.setup.rules == {"short_game": True}


def test_a_puzzles_code_gives_the_same_puzzle():
    rated, course, written = (codes.parse(PASTED[name]) for name in ("puzzle", "course", "written"))
    assert (sharing.rated_puzzle_of(rated).aim, sharing.rated_puzzle_of(rated).goal) == ("chain", 6)
    assert sharing.chapter_of(course).key == "gizmos/puzzle-01-small-but-mighty"
    script = sharing.chapter_of(written).lesson.script
    assert (script.title, script.puzzle.goal.gain) == ({"en": "Corrente"}, 4)


def test_a_clubs_invitation_finds_its_ticket(home):
    invitation = Invitation.parse(PASTED["club"])
    assert [*map(str, invitation.addresses)] == ["127.0.0.1:27460", "[::1]:27460"]
    assert (invitation.fingerprint, invitation.table, invitation.secret) == ("ab" * 32, None, "44" * 16)
    ticket = Tickets(home).find(invitation)
    assert (ticket.invitation, ticket.name) == (invitation, "Bia")
