"""The server's promises: saving first, its limits, and tables that do not wait for each other."""

import asyncio
import json
import os
from datetime import timedelta
from functools import wraps

import pytest

from game import check
from game.jobs import JobFailed
from game.net import files, keeper, limits, requests
from game.play.bot_turns import BotTurns
from tests.game.net.club import SERVER_SECRET, Club
from tests.game.net.friends import short_plan
from tests.game.net.gathering import TABLE, token_of

ALONE = short_plan("gizmos", ("Ana", "Bia"), starts_itself=True)  # both seats at one computer
RESEARCH = ["research 1", "skip", "return"]


@pytest.fixture
def club(home):
    return Club(home)


def at_a_club(test):
    """Runs an async test while its `club` is open."""

    @wraps(test)
    def run(club, **fixtures):
        async def main():
            async with club:
                await test(club, **fixtures)

        asyncio.run(main())

    return run


async def play(line, actions):
    for revision, action in enumerate(actions):
        line.write(requests.Action(revision=revision, action=action))
        await line.next("update")


def saved_actions(club):
    [path] = files.table_paths(club.home)
    return files.read_table(path).record().actions


@at_a_club
async def test_nothing_is_acknowledged_until_the_disk_has_it(club, monkeypatch):
    line = await club.open(ALONE, until="sync")
    monkeypatch.setattr(keeper, "SECONDS_BEFORE_RETRY", 0.01)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", lambda file: os.close(-1))
        line.write(requests.Action(revision=0, action=RESEARCH[0]))
        assert json.loads(await line.read())["type"] == "unsaved"
        returning = await club.call(requests.Peek(table=TABLE, token=token_of("Ana")))
        await asyncio.sleep(0.05)
        assert line.to_guest.empty() and returning.to_guest.empty()
    assert (await line.next("update"))["revision"] == 1
    assert saved_actions(club) == RESEARCH[:1]


@at_a_club
async def test_a_line_that_a_kill_cut_short_is_passed_over_and_a_damaged_one_is_named(club):
    await play(await club.open(ALONE, until="sync"), RESEARCH)
    [path] = files.table_paths(club.home)
    whole = (log := path.with_suffix(".moves")).read_text()
    assert saved_actions(club) == RESEARCH and whole.count("\n") == 3
    assert [each.line for each in check.check([path])] == [
        f"{path}: a hosted table of gizmos, playing, 1 members, 3 actions"
    ]
    log.write_text(whole.replace("skip", "end"))
    assert next(check.check([path])).line.startswith(f"{log}, line 2: ")

    log.write_text(whole[:-9])
    async with Club(club.home) as again:
        line = await again.open(ALONE, until="sync")
        line.write(requests.Action(revision=2, action="return"))
        await line.next("update")
    assert saved_actions(club) == RESEARCH


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        (["{"], "malformed"),
        ([requests.Say(text="oi").model_dump_json() + " " * limits.LARGEST_REQUEST], "malformed"),
        ([requests.Start()] * 1000, "flood"),
        ([requests.Action(revision=0, action="end")] * 1000, "flood"),
    ],
)
@at_a_club
async def test_a_guest_that_talks_nonsense_or_floods_is_dropped_and_changes_nothing(
    club, messages, reason, monkeypatch
):
    monkeypatch.setattr(limits, "REQUESTS", (0, 10))
    line = await club.open(ALONE, until="sync")
    before = club.stored()
    for message in messages:
        line.write(message)
    assert (await line.next("refused"))["reason"] == reason
    assert await line.read() is None and club.stored() == before


@at_a_club
async def test_chat_has_a_limit_of_its_own_and_legal_actions_have_none(club, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", (0, 2))
    monkeypatch.setattr(limits, "CHAT", (0, 1))
    await play(line := await club.open(ALONE, until="sync"), RESEARCH)
    line.write(requests.Say(text="oi"))
    line.write(requests.Say(text="oi"))
    assert (await line.next("declined"))["reason"] == "too_fast"


@at_a_club
async def test_silent_strangers_are_limited_and_then_dropped(club, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_TIME", 0.01)
    *silent, one_more = [await club.call() for _ in range(limits.MOST_STRANGERS + 1)]
    assert (await one_more.next("refused"))["reason"] == "busy"
    assert {await line.read() for line in silent} == {None}
    await club.open()


@at_a_club
async def test_a_guest_that_stops_reading_is_dropped(club, monkeypatch):
    line = await club.open()
    monkeypatch.setattr(limits, "DELIVERY_TIME", 0.01)
    line.send = lambda text: asyncio.Event().wait()
    line.write(requests.Say(text="oi"))
    assert await line.read() is None


@at_a_club
async def test_tables_and_connections_are_limited(club, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABLES", 1)
    line = await club.open(ALONE, until="sync")
    refused = await club.open(table="5" * 16, until="refused")
    assert refused.first["reason"] == "no_more_tables"
    line.write(requests.Resign(revision=0, seat=0))
    await line.next("record")
    await line.hang_up()
    await club.open(table="5" * 16)  # in the finished one's place
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 1)
    assert (await (await club.call()).next("refused"))["reason"] == "busy"


@at_a_club
async def test_without_a_secret_or_a_token_nobody_learns_who_is_playing(club):
    await club.open()
    wrong = SERVER_SECRET.replace("4", "5")
    for greeting, answer in [
        (requests.Browse(server_secret=wrong), "refused"),
        (requests.Peek(table=TABLE, token=wrong), "refused"),
        (requests.Hello(table=TABLE, secret=wrong, token=wrong), "refused"),
        (requests.Hello(table=TABLE, token=wrong), "knocking"),
        ('{"protocol": 2, "kind": "new"}', "refused"),
    ]:
        line = await club.call(greeting)
        first = await line.read()
        await line.hang_up()
        assert json.loads(first)["type"] == answer and "Ana" not in first
        assert await line.read() is None
    assert json.loads(first) == {"type": "refused", "reason": "protocol", "protocol": 1, "text": ""}


@at_a_club
async def test_an_idle_table_closes_and_its_game_goes_to_the_library(club, monkeypatch):
    await play(line := await club.open(ALONE, until="sync"), RESEARCH)
    monkeypatch.setattr(limits, "IDLE_LIFE", timedelta(seconds=-1))
    await club.server.sweep()
    assert saved_actions(club) == RESEARCH
    await line.hang_up()
    await club.server.sweep()
    assert sorted(path.parent.name for path in club.stored()) == ["games", "home"]
    assert json.loads(next(club.home.glob("games/*")).read_text())["actions"] == RESEARCH


@at_a_club
async def test_a_bot_that_fails_is_replaced_and_the_log_says_why(club, monkeypatch, caplog):
    def choice(self, question, level, seed, view):
        if level == "hard":
            raise JobFailed("no memory")

    monkeypatch.setattr(BotTurns, "choice", choice)
    line = await club.open(short_plan("gizmos", ("hard", "Ana"), starts_itself=True))
    room = line.first
    while room["seats"][0]["bot"] != "easy":
        room = await line.next("room")
    assert caplog.messages == ["the bot hard could not play: no memory"]


@at_a_club
async def test_bots_that_think_for_ever_delay_no_other_table(club, monkeypatch):
    monkeypatch.setattr(BotTurns, "choice", lambda *question: None)
    for number in range(limits.MOST_THINKING + 1):
        await club.open(short_plan("gizmos", ("hard", "Ana"), starts_itself=True), f"{number:016}", "sync")
    await play(await club.open(ALONE, until="sync"), RESEARCH)
    assert len(club.server.keepers[TABLE].table.match.steps) == 3
