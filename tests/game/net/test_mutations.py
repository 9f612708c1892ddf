"""Every kind of message, damaged at random from a fixed seed, in both directions.

`MEGAWATT_MUTATIONS` raises the number of each kind, for a longer search.
"""

import asyncio
import json
import os
import random
from copy import copy, deepcopy
from functools import cache
from typing import get_args

import pytest

from game import catalog
from game.core.words import LANGUAGES, Words
from game.net import answers, requests, telling
from game.net.guest import Ended, Guest, Synced
from game.net.link import Link
from game.net.values import Malformed, decoded
from game.play.messages import Update
from game.storage.recovery import replayed
from tests.game.net.club import SERVER_SECRET, Club
from tests.game.net.friends import short_plan
from tests.game.net.gathering import SECRET, TABLE, Gathering, token_of

TIMES = int(os.environ.get("MEGAWATT_MUTATIONS", "12"))
ODD_VALUES = [
    None, True, -1, 0, 1, 3, 4, 10**30, 1.5, float("nan"), "", "x" * 300, "../../settings", "os:system",
    "{0.__class__}", "\ud800", "\x00", [], [0], [[]], {}, {"type": "sync"},
]  # fmt: skip


def mutated(text, chance):
    """One value changed, removed, repeated, moved or added, anywhere in it; or the text itself broken."""
    if chance.random() < 0.1:
        at = chance.randrange(len(text))
        return chance.choice([text[:at], text[:at] + text[at + 1 :], text * 2, "[" * 2000, f"[{text}]"])
    holder, key = (root := [json.loads(text)]), 0
    is_record = root[0]["type"] == "record" and chance.random() < 0.8
    if is_record:
        root[0]["record"] = json.loads(root[0]["record"])
    while (
        isinstance(inner := holder[key], dict | list) and inner and (holder is root or chance.random() < 0.85)
    ):
        keys = list(inner) if isinstance(inner, dict) else range(len(inner))
        # The deep parts have most to go wrong.
        holder, key = inner, chance.choices(keys, [len(repr(inner[each])) ** 0.5 for each in keys])[0]
    match chance.randrange(6), holder[key]:
        case 0, _:
            del holder[key]
        case 1, _ if isinstance(holder, list):
            holder.append(holder[key])
        case 1, _:
            holder["extra"] = holder[key]
        case 2, _:
            holder[key] = deepcopy(
                chance.choice([*(holder.values() if isinstance(holder, dict) else holder)])
            )
        case 3, int() as number:
            holder[key] = number + chance.choice([-1, 1, 2])
        case _:
            holder[key] = chance.choice(ODD_VALUES)
    if is_record and "record" in root[0]:
        root[0]["record"] = json.dumps(root[0]["record"])
    return json.dumps(root[0])


def near_misses(value):
    """Each number one more or a seat too far, and each list shorter or longer: what types let through."""
    match value:
        case bool() | str():
            pass
        case int() | None:
            yield from {(value or 0) + 1, 3} - {value}
        case list():
            yield from (value[:-1], [*value, 3])
            yield from ([*value[:-1], each] for last in value[-1:] for each in near_misses(last))
        case dict():
            for key in sorted(value.keys() - {"view", "views", "components"}):  # which chance has to itself
                yield from (value | {key: each} for each in near_misses(value[key]))


def damaged(texts, chance, times=TIMES):
    """Each with the number of the text that it was. The last text has every near miss."""
    yield from ((-1, json.dumps(each)) for each in near_misses(json.loads(texts[-1])))
    for time in range(times):
        number = chance.randrange(len(texts)) if time % 4 else -1
        yield number, mutated(texts[number], chance)


def kinds(union):
    return {kind.model_fields["type"].default for kind in get_args(union)}


# To the host.


def dealt(plan):
    """From a seed, so that every run is the same."""
    setup = plan.setup()
    return catalog.prepare(setup.game, setup.players, 1, rules=setup.rules, components=setup.components)


def waiting():
    return (
        Gathering(short_plan("gizmos", ("Ana", None, "easy"))).enter("Bia").enter("Eva", seats=0, secret=None)
    )


def playing():
    table = (
        Gathering(plan := short_plan("eletrika", starts_itself=True, hints=True), dealt(plan))
        .enter("Bia")
        .play(2)
    )
    while table.mover != "Ana" or not table.table.match.can_undo:
        table.play(1)
        assert not table.table.match.is_over
    return table


def stalled():
    table = Gathering(short_plan(starts_itself=True))
    table.enter("Bia").play(1)
    while table.mover == "Ana":
        table.play(1)
    return table.wait(1000)


def over():
    return Gathering(short_plan(rounds=1, starts_itself=True)).enter("Bia").play()


def now(table):
    return table.table.host.revision


REQUESTS = {
    "action": (playing, lambda table: requests.Action(revision=now(table), action="end")),
    "undo": (playing, lambda table: requests.Undo(revision=now(table))),
    "take_back": (playing, lambda table: requests.TakeBack(revision=now(table))),
    "hint": (playing, lambda table: requests.TookHint(revision=now(table), seat=0)),
    "rename": (playing, lambda table: requests.Rename(revision=now(table), seat=0, name="Aninha")),
    "hand_over": (playing, lambda table: requests.HandOver(revision=now(table), seat=0, bot="easy")),
    "resign": (playing, lambda table: requests.Resign(revision=now(table), seat=0)),
    "recall": (playing, lambda table: requests.Recall(start=0, stop=2)),
    "lend": (stalled, lambda table: requests.Lend(seat=1)),
    "rematch": (over, lambda table: requests.Rematch()),
    "say": (waiting, lambda table: requests.Say(text="oi")),
    "leave": (waiting, lambda table: requests.Leave()),
    "admit": (waiting, lambda table: requests.Admit(member=3)),
    "remove": (waiting, lambda table: requests.Remove(member=2)),
    "assign": (waiting, lambda table: requests.Assign(seat=2, member=2)),
    "swap": (waiting, lambda table: requests.Swap(seat=0, other=1)),
    "start": (waiting, lambda table: requests.Start()),
}
GREETINGS = [
    requests.Hello(table=TABLE, secret=SECRET, token=token_of("Bia"), names=("Bia",)),
    requests.Peek(table=TABLE, token=token_of("Ana")),
    requests.Browse(server_secret=SERVER_SECRET),
    *(
        requests.Open(
            server_secret=SERVER_SECRET,
            table="5" * 16,
            secret=SECRET,
            token=token_of("Bia"),
            plan=short_plan(game),
        )
        for game in ("gizmos", "eletrika")
    ),
]


def test_every_kind_of_message_is_mutated():
    assert REQUESTS.keys() == kinds(requests.Request)
    assert {each.type for each in GREETINGS} == kinds(requests.Greeting)
    assert {kind for game in ("gizmos", "eletrika") for kind in conversation(game)} == kinds(answers.Answer)


@pytest.mark.parametrize("kind", REQUESTS)
def test_a_damaged_request_changes_nothing_or_is_a_sound_one(kind):
    """Every guest checks all that it is then told, as `Gathering` has it do."""
    (prepare, make), chance = REQUESTS[kind], random.Random(kind)
    table = prepare()
    before = table.snapshot()
    for _, text in damaged([make(table).model_dump_json()], chance):
        try:
            request = decoded(text, requests.REQUESTS)
        except Malformed:
            continue
        is_current = kind == "hint" or getattr(request, "revision", now(table)) == now(table)
        is_done = telling.receive(table.table, table.peers["Ana"], request)
        if table.settle().snapshot() != before or is_done:
            assert is_done and is_current
            match = table.table.match
            assert replayed(match.record()).state.scores == match.state.scores
            assert {each.seat for each in match.journal} <= {1 if kind == "lend" else 0}
            before = (table := prepare()).snapshot()
    assert table.ask("Ana", make(table))


@pytest.mark.parametrize("greeting", GREETINGS, ids=lambda each: each.type)
def test_a_damaged_greeting_is_refused_and_changes_nothing_or_is_a_sound_one(greeting, home):
    async def main():
        chance = random.Random(greeting.type)
        async with Club(home) as club:
            await club.open()
            for _, text in damaged([greeting.model_dump_json()], chance):
                before = club.stored()
                line = await club.call(text)
                if isinstance(Guest().hear(await line.read()), answers.Refused):
                    assert club.stored() == before
                await line.hang_up()
                if isinstance(greeting, requests.Open):
                    await club.server.close_table(greeting.table)

    asyncio.run(main())


# To a guest.


@cache
def conversation(game):
    """For each kind of answer, some texts, each with a guest as it was just before."""
    table = (
        Gathering(plan := short_plan(game, rounds=2, starts_itself=True), dealt(plan)).enter("Bia").play(4)
    )
    table.at_revision("Ana", requests.HandOver, seat=0, bot="easy")
    table.at_revision("Ana", requests.HandOver, seat=0, bot=None, name="Ana")
    for request in (requests.Say(text="oi"), requests.Start(), requests.Recall(start=1, stop=3)):
        table.ask("Bia", request)
    table.enter("Bia").play()
    others = [
        answers.Knocking(),
        answers.Unsaved(),
        answers.Tables(tables=(telling.listing_of(table.table),)),
    ]
    guest, found = Guest(), {}
    for text in [*table.texts["Bia"], *(each.model_dump_json() for each in others)]:
        found.setdefault(json.loads(text)["type"], []).append((text, twin_of(guest)))
        guest.hear(text)
    return found


def twin_of(guest):
    twin = copy(guest)
    twin.steps = list(guest.steps)
    return twin


def seats_named(update):
    steps = [*(update.history or ()), *filter(None, [update.step])]
    acts = [*update.notes, *update.departures, *steps, *(event for step in steps for event in step.events)]
    yield from (each.seat for each in acts)
    yield from (*update.own, *update.resigned, *update.consents, update.take_back_seat or 0)
    yield update.view.current_player
    if result := update.result:
        yield from (*result.winners, *result.places, *result.places.values())


def use(heard, guest, before):
    """As a window would."""
    link = Link()
    link.arrive(heard)
    phrases = [each.why for each in link.poll() if hasattr(each, "why")]
    if isinstance(update := heard.update if isinstance(heard, Synced) else heard, Update):
        phrases += [note.words for note in update.notes] + ([update.result.verdict] if update.result else [])
        assert {*seats_named(update)} <= {*range(len(update.seats))}
        for action in update.view.shortlist()[:2]:
            assert update.view.why_not(action) is None
            update.view.what_if(action)
    if isinstance(heard, Update):
        assert heard.revision - before._game[1].revision == (
            heard.step is not None or heard.history is not None
        )
    if isinstance(heard, answers.Room):
        assert heard.seats[heard.turn or 0] and heard.seats[heard.lendable or 0]
        assert {heard.you, *heard.lend_votes, *heard.rematch_votes} <= {each.id for each in heard.members}
    if isinstance(heard, Ended):
        assert len(heard.match.steps) == len(guest.steps) and heard.match.result()
    for language in LANGUAGES:
        assert all(isinstance(Words(language).say(each), str) for each in phrases)


@pytest.mark.parametrize("game", ["gizmos", "eletrika"])
@pytest.mark.parametrize("kind", sorted(kinds(answers.Answer)))
def test_a_damaged_answer_changes_nothing_or_is_one_that_a_window_can_use(game, kind):
    chance, samples = random.Random(kind), conversation(game)[kind]
    for number, text in damaged(
        [text for text, _ in samples], chance, TIMES * (3 if kind == "update" else 1)
    ):
        guest = twin_of(before := samples[number][1])
        try:
            heard = guest.hear(text)
        except Malformed:
            assert vars(guest) == vars(before)
        else:
            use(heard, guest, before)


def test_a_repeated_update_is_refused():
    text, guest = conversation("gizmos")["update"][0]
    (guest := twin_of(guest)).hear(text)
    with pytest.raises(Malformed):
        guest.hear(text)


def test_a_hosts_words_never_name_a_file_or_code():
    text, guest = conversation("gizmos")["update"][-1]
    update = json.loads(text)
    update["result"]["verdict"] = {"key": "../en/app.title", "values": {}, "text": "{their} words"}
    assert str(twin_of(guest).hear(json.dumps(update)).result.verdict) == "{their} words"
    update["seats"][0]["bot"] = "os:system"
    with pytest.raises(Malformed):
        twin_of(guest).hear(json.dumps(update))
