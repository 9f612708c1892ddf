import zlib
from base64 import b32encode
from binascii import crc_hqx
from dataclasses import replace
from random import Random

import pytest

from game import catalog
from game.career import codes, sharing
from game.career.codes import Code
from game.core.errors import BadInput
from game.core.words import Words
from game.lessons.course import Course
from game.puzzles import bank

either_game = pytest.mark.parametrize("game", catalog.GAMES)


def through_a_code(setup, players):
    text = str(sharing.deal_code(setup, players))
    return text, sharing.match_of(codes.parse(text), "Bia", Words("en"))


def refusal(opening):
    with pytest.raises(BadInput) as error:
        opening()
    return error.value.problems[0].phrase.key.removeprefix("solo.code.")


def sealed(body):
    letters = b32encode(body + crc_hqx(body, 0xFFFF).to_bytes(2)).decode().rstrip("=")
    return "MW" + "".join(f"-{letters[at : at + 4]}" for at in range(0, len(letters), 4))


@either_game
def test_a_usual_deal_is_a_short_code_that_gives_the_same_game(game):
    setup = catalog.prepare(game, 4, 999_999_999)
    text, match = through_a_code(setup, ["expert", None, "novice", None])
    assert len(text) <= 30
    assert match.setup == setup
    assert [seat.bot for seat in match.seats] == ["expert", None, "novice", None]
    assert match.seats[1].name == "Bia"


def test_the_first_codes_always_open():
    assert codes.parse("MW-CAKQ-ZEVG-TQDR-3MI") == Code("deal", "gizmos", 54_000_000_007)


def unusual_setups():
    eletrika, gizmos = (catalog.prepare(game, 2, 5) for game in catalog.GAMES)
    yield catalog.prepare("eletrika", 2, -(2**70), rules={"short_game": True})
    yield catalog.on_map(eletrika, catalog.landscapes("eletrika")[0])
    yield replace(gizmos, head_start=(0, 7))
    yield catalog.dealt_in_secret(gizmos)
    yield replace(gizmos, components=gizmos.components.model_copy(update={"row": 4}))


@pytest.mark.parametrize("setup", [*unusual_setups()])
def test_any_other_deal_comes_through_whole(setup):
    assert through_a_code(setup, [None, "easy"])[1].setup == setup


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        lambda text: f"Try this: {text}. Good luck!",
        lambda text: text.replace("-", "-\r\n> ", 2),
        lambda text: text.replace("-", " – "),
        lambda text: text.replace("O", "0").replace("I", "1"),
    ],
)
def test_a_code_is_read_as_people_send_it(typed):
    code = Code("deal", "gizmos", 54_000_000_007)
    assert codes.parse(typed(str(code))) == code


def test_any_wrong_letter_or_cut_gets_a_sentence():
    text = str(Code("deal", "gizmos", 54_123_456_789))
    for at in (at for at in range(3, len(text) - 1) if text[at] != "-"):
        assert (
            refusal(lambda at=at: codes.parse(text[:at] + "AB"[text[at] == "A"] + text[at + 1 :])) == "wrong"
        )
        assert refusal(lambda at=at: codes.parse(text[:at])) in ("wrong", "none")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "none"),
        ("MW" + "-AAAA" * 10_000, "too_long"),
        (sealed(b"\x20\x00"), "newer"),
        (sealed(b"\x1f\x00"), "newer"),
        (sealed(b"\x10\x70"), "newer"),
        (sealed(b"\x10\x00" + zlib.compress(b"[" + b" " * 5_000_000, 9, -15)), "too_long"),
        (sealed(b"\x10\x00junk"), "wrong"),
    ],
    ids=range(7),
)
def test_what_is_no_code_of_ours_is_told_apart(text, key):
    assert refusal(lambda: codes.parse(text)) == key


def test_no_sealed_nonsense_gets_anything_but_a_game_or_a_sentence():
    chance, opened = Random(1), 0
    details = [
        None,
        [1],
        "x",
        {"rules": 3},
        {"deal": {"level1": []}},
        {"position": {"seats": 9}},
        {"map": "/"},
    ]
    for _ in range(150):
        number = chance.choice([0, chance.getrandbits(37), chance.getrandbits(63)])
        code = codes.parse(str(Code(chance.choice(codes.KINDS), "gizmos", number, chance.choice(details))))
        try:
            if code.kind == "deal":
                opened += bool(sharing.match_of(code, "", Words("en")))
            else:
                sharing.rated_puzzle_of(code) if code.kind == "puzzle" else sharing.chapter_of(code)
        except BadInput as error:
            assert error.problems[0].phrase.key.startswith("solo.code.")
    assert opened


@either_game
def test_puzzles_of_the_bank_and_of_the_course_have_short_codes(game):
    rated, chapter = bank.shipped(game)[-1], Course(game).puzzles[0]
    of_bank, of_course = str(Code("puzzle", game, rated.id)), str(sharing.chapter_code(chapter))
    assert max(len(of_bank), len(of_course)) <= 20
    assert sharing.rated_puzzle_of(codes.parse(of_bank)) == rated
    assert sharing.chapter_of(codes.parse(of_course)) == chapter


@either_game
def test_a_puzzle_of_ones_own_travels_whole(game):
    chapter = Course(game).puzzles[0]._replace(key=f"{game}/own/mine")
    pasted = sharing.chapter_of(codes.parse(str(sharing.chapter_code(chapter)))).lesson
    assert (pasted.script.puzzle, pasted.setups) == (chapter.lesson.script.puzzle, chapter.lesson.setups)
