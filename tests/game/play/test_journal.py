"""A record says who really played."""

import json

import pytest

from game import bots, catalog
from game.arena.bouts import Bout, Entrant
from game.arena.referee import Referee
from game.core.errors import BadInput
from game.core.words import Words
from game.jobs import JobFailed
from game.play import records
from game.play.bot_turns import BotTurns
from game.play.host import Host
from game.play.match import Match
from game.play.messages import HandOver, Play, Rename, Resign, TakeBack, TookHint, Undo
from game.play.replay import ReplayHost
from game.play.seating import seated
from game.play.seats import COLOURS, Seat
from game.play.secrecy import ONLOOKER
from game.storage.library import Library
from game.storage.recovery import open_match, rescues

ENGLISH = Words("en")


class Table:
    """A game of Gizmos with one client. Each player is a level, or a person's name."""

    def __init__(self, *players, words=ENGLISH, library=None):
        seats = [
            Seat(name="", colour=colour, bot=player)
            if player in bots.LEVELS
            else Seat(name=player, colour=colour)
            for player, colour in zip(players, COLOURS, strict=False)
        ]
        self.match = Match(catalog.prepare("gizmos", len(seats), 1), seated(seats, 0, words))
        self.host = Host(self.match, library and library.start)
        self.client = self.host.connect()

    def send(self, *requests):
        for request in requests:
            self.client.send(request)
            self.host.poll()
            self._listen()
        return self

    def play(self, moves):
        for _ in range(moves):
            self.host.play(
                bots.create("easy", 1).choose(self.match.state.view(self.match.state.current_player))
            )
        self._listen()
        return self

    def _listen(self):
        while self.client.advance():
            pass

    @property
    def names(self):
        return [seat.name for seat in self.client.seats]

    @property
    def log(self):
        return [(note.at, str(note.words)) for note in self.client.notes]


@pytest.fixture
def saved(tmp_path):
    def saved(record, change=lambda text: text):
        (path := tmp_path / "game.json").write_text(change(records.to_json(record)), encoding="utf-8")
        return path

    return saved


def lines(match):
    return [(each.what, each.at, each.seat) for each in match.journal]


def test_the_log_tells_each_change_under_the_names_of_the_time():
    table = Table("Ana", "hard", "Caio").play(2)
    table.send(HandOver(1, None, "Bia")).play(2).send(Rename(1, "Beatriz"), HandOver(0, "medium"))
    table.send(HandOver(0, None), HandOver(0, None, "Davi")).play(1).send(Resign(2))
    assert table.log == [
        (2, "Bia took over from Rajada (hard)"),
        (4, "“Bia” is now called “Beatriz”"),
        (4, "Caju (medium) now plays for Ana"),
        (4, "Ana is playing in person"),
        (4, "Davi took over from Ana"),
        (5, "Caio gave the game up"),
    ]
    assert table.host.connect(ONLOOKER).notes == table.client.notes


def test_a_made_up_name_follows_the_player_in_its_own_language():
    table = Table("", "hard", words=Words("pt-BR"))
    assert table.send(HandOver(1, None)).names == ["Você", "Jogador 2"]
    assert table.send(HandOver(1, "medium")).names == ["Você", "Caju (médio)"]
    assert table.send(HandOver(0, "medium")).names == ["Caju 2 (médio)", "Caju (médio)"]


def test_a_failed_bot_is_replaced_name_and_all(monkeypatch):
    def fail(*_):
        raise JobFailed("it broke")

    monkeypatch.setattr(BotTurns, "choice", fail)
    table = Table("hard", "Ana")
    table.host.due()
    assert table.play(0).log == [(0, "Rajada (hard) could not play, so Dengo (easy) took over")]
    assert (table.names, table.match.counts) == (["Dengo (easy)", "Ana"], False)


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        (" ana ", "ana 2"),
        ("A\u200bna", "Ana 2"),
        ("Jose\u0301", "Jose\u0301 2"),
        ("\u200b\n", "Player 3"),
        ("\u3164 \u2800", "Player 3"),
        ("\ufe0f\u034f", "Player 3"),
        ("\u2764\ufe0f", "\u2764\ufe0f"),
        ("x" * 99, "x" * 24),
        ("{0} %s", "{0} %s"),
    ],
)
def test_no_two_seats_read_the_same(wish, name):
    assert Table("Ana", "José", "Caio").send(Rename(2, wish)).names == ["Ana", "José", name]


def test_a_game_starts_with_distinct_names_and_a_typed_one_comes_first():
    assert Table("easy", "Dengo (easy)", "Ana", "ANA").names == [
        "Dengo 2 (easy)",
        "Dengo (easy)",
        "Ana",
        "ANA 2",
    ]


@pytest.mark.parametrize(
    "asked", [HandOver(1, "os:system"), HandOver(2, "easy"), Rename(-1, "x"), TookHint(1)]
)
def test_what_a_client_may_not_ask_changes_nothing(asked):
    table = Table("Ana", "hard").send(asked)
    assert (table.names, table.match.journal) == (["Ana", "Rajada (hard)"], [])


def test_a_seat_that_gave_up_can_be_renamed_but_not_taken():
    table = Table("Ana", "Bia", "Caio").send(Resign(1), HandOver(1, None), Resign(0), Rename(1, "Bea"))
    assert table.match.is_over
    assert (table.match.seats[1].name, table.match.seats[1].bot) == ("Bea", "easy")


def test_a_hint_is_no_new_revision_and_is_noted_even_if_it_comes_late():
    table = Table("Ana", "hard").send(TookHint(0), TookHint(0))
    assert (table.host.revision, lines(table.match)) == (0, [("hint", 0, 0)])
    table.client.send(Play(table.client.view.legal_actions()[0]))
    assert lines(table.send(TookHint(0)).match) == [("hint", 0, 0), ("hint", 1, 0)]


def test_going_back_forgets_nothing():
    table = Table("Ana", "Bia")
    table.send(Play(table.client.view.legal_actions()[0]))
    table.play(1).send(TookHint(1), HandOver(1, "easy"), TakeBack())
    assert lines(table.match) == [("hint", 0, 1), ("hand_over", 0, 1), ("take_back", 0, 0)]
    assert table.match.journal[-1].undone == 2
    assert table.log == [(0, "Dengo (easy) now plays for Bia"), (0, "Ana took a move back")]


def test_undo_does_not_wipe_out_a_hint():
    host = Host(
        match := Match(catalog.prepare("eletrika", seed=1, position={}), Table("Ana", "Bia").match.seats)
    )
    client = host.connect()
    host.play(next(each for each in match.state.legal_actions() if not client.view.what_if(each).is_final))
    client.advance()
    client.send(TookHint(0))
    client.send(Undo())
    host.poll()
    assert (match.steps, lines(match), match.counts) == ([], [("hint", 0, 0)], False)


@pytest.mark.parametrize(
    ("requests", "counted"),
    [
        ([], 1),
        ([Rename(0, "Aninha"), Rename(1, "Rex")], 1),
        ([HandOver(1, None), HandOver(1, "hard")], 0),
        ([HandOver(0, "hard"), HandOver(0, None)], 0),
        ([HandOver(0, None, "Bia")], 0),
        ([TookHint(0)], 0),
        ([TakeBack()], 0),
    ],
)
def test_a_game_against_hard_counts_only_if_it_was_played_unaided(tmp_path, requests, counted):
    library = Library(tmp_path)
    table = Table("Ana", "hard", library=library).play(4).send(*requests)
    table.host.close()
    match, autosave = library.resume(library.latest_unfinished().id)
    match.resign(0, "easy")
    autosave.save(match)
    autosave.close()
    assert sum(result.played for result in library.results()) == counted


def test_all_of_it_comes_back_from_a_file(saved):
    table = Table("Ana", "hard", "Caio").play(6).send(TakeBack(), HandOver(1, "medium"), Rename(0, "Ada"))
    match = table.play(1).send(TookHint(0), Resign(2)).match
    match.name = 'Sunday: "actions": ["end"'
    assert {each.what for each in match.journal} == {
        "take_back",
        "hand_over",
        "rename",
        "hint",
        "resignation",
    }
    path = saved(match.record())
    assert open_match(path).journal == match.journal
    assert records.to_json(open_match(path).record()) == path.read_text(encoding="utf-8")
    data = json.loads(path.read_text(encoding="utf-8"))
    versions = catalog.find("gizmos").bot_versions
    assert (data["version"], data["id"], list(data)[-1]) == (2, match.id, "actions")
    assert data["bot_versions"] == [None, versions["medium"], versions["easy"]]


def test_a_file_cut_among_its_actions_keeps_its_journal(saved):
    match = Table("Ana", "hard").play(8).send(HandOver(1, None, "Bia")).match
    match.name = '"actions": ['
    (rescue,) = rescues(saved(match.record(), lambda text: "\n".join(text.split("\n")[:-8])))
    assert (rescue.match.id, lines(rescue.match), rescue.match.counts) == (
        match.id,
        [("hand_over", 3, 1)],
        False,
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"seat": 1', '"seat": 2', "journal: there is no seat 2"),
        ('"hand_over"', '"hint"', "a hint has no `was`"),
        ('"what": "hint"', '"what": "rename"', "a rename needs both"),
        ('"at": 1', '"at": 7', "falls from 7 to 2"),
        ('"head_start": [0, 0]', '"head_start": [3]', "head_start: expected a value for each of the 2 seats"),
        ('"head_start": [0, 0]', '"head_start": [-1, 0]', "head_start"),
    ],
)
def test_a_bad_journal_is_named(saved, old, new, message):
    match = Table("Ana", "hard").play(1).send(TookHint(0)).play(1).send(HandOver(1, "easy")).match
    with pytest.raises(BadInput, match=message):
        open_match(saved(match.record(), lambda text: text.replace(old, new)))


def test_playing_on_is_a_new_game_with_those_who_sat_there_then():
    whole = Table("Ana", "hard").play(2).send(Rename(0, "Ada")).play(4).send(HandOver(1, None, "Bia")).match
    whole.name = "Sunday"
    new = ReplayHost(whole, 4).practice_match(ENGLISH)
    assert [(seat.name, seat.bot) for seat in new.seats] == [("Ada", None), ("Rajada (hard)", "hard")]
    assert (new.id != whole.id, new.name, new.counts, lines(new)) == (True, None, False, [("rename", 2, 0)])
    assert len(whole.journal) == 2


def test_a_journal_never_chooses_what_code_runs(saved):
    record = Table("Ana", "hard").play(4).send(HandOver(1, None)).match.record()
    whole = open_match(saved(record, lambda text: text.replace('"hard"', '"os:system"')))
    assert ReplayHost(whole, 2).practice_match(ENGLISH).seats[1].bot == "easy"


def test_resuming_without_an_outside_bot_is_a_change_of_seats(saved):
    record = Table("Ana", "hard").play(4).match.record()
    match = open_match(
        saved(record, lambda text: text.replace('"hard"', '"my:Own"').replace("Rajada (hard)", "Own"))
    )
    assert (match.seats[1].name, lines(match), match.counts) == ("Dengo (easy)", [("hand_over", 4, 1)], False)


def test_arena_records_have_ids_versions_and_forfeits(saved):
    bouts = [Bout("gizmos", (Entrant("easy"),) * 4, 1, number) for number in (0, 0, 1)]
    first, again, second = (bout.record(Referee(bout).forfeit("slept")) for bout in bouts)
    assert first.id == again.id != second.id
    match = open_match(saved(first))
    assert match.bot_versions == [catalog.find("gizmos").bot_versions["easy"]] * 4
    assert (lines(match), len({seat.name for seat in match.seats})) == ([("resignation", 0, 0)], 4)


def test_playing_on_from_four_bots_of_one_name_gives_each_its_own():
    seats = [Seat(name="medium", colour=colour, bot="medium") for colour in COLOURS]
    match = ReplayHost(Match(catalog.prepare("gizmos", 4, 1), seats)).practice_match(ENGLISH)
    assert [seat.name for seat in match.seats] == [
        "You",
        "Caju 2 (medium)",
        "Caju 3 (medium)",
        "Caju 4 (medium)",
    ]
