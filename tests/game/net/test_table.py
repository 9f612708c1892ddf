"""A table's rules: who may sit, start, go back, and lend a seat."""

from dataclasses import replace

import pytest

from game import catalog
from game.core.chance import SEEDS
from game.net import limits, requests
from game.net.peer import Refuse
from game.net.plan import Options, Plan
from game.play.seats import COLOURS, Seat
from tests.game.net.friends import short_plan
from tests.game.net.gathering import Gathering


def begun(*guests, **options):
    table = Gathering(short_plan("gizmos", ("Ana", *[None] * len(guests)), starts_itself=True, **options))
    for guest in guests:
        table.enter(guest)
    return table


def refusal(table, name, /, **hello):
    before = table.snapshot()
    with pytest.raises(Refuse) as error:
        table.enter(name, **hello)
    assert table.snapshot() == before
    return error.value.answer.reason


def test_only_the_owner_seats_and_starts_and_only_a_full_table():
    table = Gathering(short_plan("gizmos", ("Ana", None, None))).enter("Bia").enter("Duda", seats=0)
    assert not table.ask("Ana", requests.Start())
    assert not table.ask("Bia", requests.Assign(seat=2, bot="easy"))
    assert not table.ask("Ana", requests.Assign(seat=2, bot="deep"))
    assert table.ask("Ana", requests.Assign(seat=2, member=table.room("Duda").you))
    assert table.ask("Ana", requests.Swap(seat=0, other=2))
    assert not table.ask("Bia", requests.Start())
    assert table.ask("Ana", requests.Start())
    assert [seat.name for seat in table.table.match.seats] == ["Duda", "Bia", "Ana"]
    assert not table.ask("Ana", requests.Remove(member=table.room("Bia").you))
    assert not table.ask("Bia", requests.Leave())


def test_a_seat_goes_by_its_token_and_never_by_its_name():
    table = begun("Bia").exit("Bia")
    assert refusal(table, "Eva", names=("Bia",)) == "full"
    assert refusal(table, "Eva", seats=0, secret="0" * 32) == "stale"
    assert table.enter("Eva", seats=0).room("Eva").own == ()
    assert table.enter("Bia", secret=None, names=("Other",)).room("Bia").own == (1,)
    table.enter("Bia")
    assert "replaced" in [getattr(each, "reason", None) for each in table.heard["Bia"]]


def test_after_a_removal_the_secret_only_lets_a_guest_knock():
    table = Gathering(short_plan()).enter("Bia")
    table.ask("Ana", requests.Remove(member=table.room("Bia").you))
    table.enter("Bia", token="3" * 32)
    assert [each.type for each in table.heard["Bia"][-2:]] == ["refused", "knocking"]
    assert not table.ask("Bia", requests.Say(text="let me in"))


def test_onlookers_are_limited_and_one_who_has_gone_makes_room():
    table = Gathering(short_plan())
    for number in range(limits.MOST_MEMBERS - 1):
        table.enter(f"onlooker {number}", seats=0, name="x" * 24)
    assert refusal(table, "Bia") == "crowded"
    assert table.exit("onlooker 3").enter("Bia").room("Bia").own == (1,)


@pytest.mark.parametrize("name", ["{0} %s <b>", "../../x", "\ufb2c" * 24, "a\u202e\x00b", "x" * 21 + " yz"])
def test_names_and_chat_stay_text(name):
    table = Gathering(short_plan("gizmos", ("Ana", None, None), rounds=1, starts_itself=True))
    table.enter("Bia", names=(name, name)).ask("Bia", requests.Say(text=name))
    assert table.heard["Ana"][-1].lines[0].text == "".join(filter(str.isprintable, name))
    table.play()
    assert len({seat.name for seat in table.heard["Ana"][-1].match.seats}) == 3


def test_an_action_that_is_repeated_out_of_turn_or_illegal_changes_nothing():
    table = begun("Bia").enter("Duda", seats=0)
    first = requests.Action(revision=0, action="research 1")
    assert not table.ask("Bia", first) and not table.ask("Duda", first)
    assert table.ask("Ana", first)
    before = table.snapshot()
    assert not table.ask("Ana", first)
    assert not table.at_revision("Ana", requests.Action, action="research 1")
    assert not table.at_revision("Bia", requests.Resign, seat=0)
    assert not table.at_revision("Bia", requests.HandOver, seat=0, bot="easy")
    assert table.snapshot() == before
    reasons = [table.heard[name][-back].reason for name, back in (("Ana", 2), ("Ana", 1), ("Bia", 1))]
    assert reasons == ["outdated", "illegal", "not_allowed"]


def test_a_player_cannot_outdate_anothers_move_by_asking_for_what_is_so_already():
    table = begun("Bia")
    assert not table.at_revision("Bia", requests.Rename, seat=1, name=" Bia")
    assert not table.at_revision("Bia", requests.HandOver, seat=1, bot=None)
    assert table.ask("Ana", requests.Action(revision=0, action="research 1"))


def test_a_game_and_its_journal_are_limited_and_it_can_still_be_given_up(monkeypatch):
    monkeypatch.setattr(limits, "MOST_STEPS", 1)
    monkeypatch.setattr(limits, "MOST_INCIDENTS", 1)
    table = begun("Bia")
    table.act("research 1")
    assert not table.at_revision("Ana", requests.Action, action="skip")
    assert [table.at_revision("Bia", requests.Rename, seat=1, name=name) for name in "AB"] == [True, False]
    assert table.at_revision("Ana", requests.Resign, seat=0) and table.room("Bia").phase == "over"


def test_a_later_releases_language_or_level_does_not_part_a_guest_from_its_host():
    table = Gathering(short_plan("gizmos", ("Ana", "easy")))
    text = table.texts["Ana"][-1].replace('"en"', '"es"').replace('"easy"', '"master"')
    room = table.guests["Ana"].hear(text)
    assert (room.options.language, room.seats[1].bot) == ("en", "master")


def test_a_take_back_needs_every_other_person():
    table = begun("Bia", "Caio").play(1)
    for name in ("Ana", "Bia", "Bia"):
        table.at_revision(name, requests.TakeBack)
    assert table.heard["Caio"][-1].consents == (0, 1)
    assert len(table.guests["Caio"].steps) == 1
    table.at_revision("Caio", requests.TakeBack)
    assert table.guests["Caio"].steps == table.table.match.steps == []


@pytest.mark.parametrize("hints", [False, True])
def test_hints_are_noted_only_if_the_table_allows_them(hints):
    table = begun("Bia", hints=hints)
    assert table.at_revision("Ana", requests.TookHint, seat=0) == hints == bool(table.table.match.journal)


def test_a_dropped_players_seat_is_lent_by_all_the_others_and_comes_back_with_them():
    table = begun("Bia", "Caio").exit("Ana").wait(limits.LEND_WHEN_AWAY - 1)
    assert not table.ask("Bia", requests.Lend(seat=0))
    assert table.wait(1).room("Bia").lendable == 0
    table.ask("Bia", requests.Lend(seat=0))
    assert not table.table.is_bots_turn
    table.ask("Caio", requests.Lend(seat=0))
    assert table.table.is_bots_turn and table.room("Bia").seats[0].is_lent
    assert not table.at_revision("Bia", requests.TakeBack)
    assert table.heard["Bia"][-1].reason == "lent"

    chair = table.enter("Ana").room("Ana").seats[0]
    assert (chair.name, chair.bot, chair.is_lent) == ("Ana", None, False)
    assert [each.what for each in table.table.match.journal] == ["hand_over"] * 2


def test_a_player_who_never_moves_has_longer_and_can_take_the_seat_back():
    table = begun("Bia").wait(limits.LEND_WHEN_IDLE - 1)
    assert table.room("Bia").lendable is None
    assert not table.wait(1).ask("Ana", requests.Lend(seat=0))
    assert table.ask("Bia", requests.Lend(seat=0)) and table.table.is_bots_turn
    assert table.at_revision("Ana", requests.HandOver, seat=0, bot=None)
    assert table.room("Ana").is_my_turn and not table.room("Ana").seats[0].is_lent


def test_a_guest_comes_back_in_mid_research_after_its_host_has_restarted(tmp_path):
    table = begun("Bia")
    table.act("research 2")
    hand = table.heard["Ana"][-1].view.turn.research.cards
    table.restart(tmp_path / "table.json").enter("Ana")
    assert all(hand) and table.heard["Ana"][-1].update.view.turn.research.cards == hand
    assert table.heard["Ana"][-1].update.revision == 1


def test_a_rematch_after_somebody_has_left_waits_for_another():
    table = begun("Bia", rounds=1).play()
    table.ask("Bia", requests.Leave())
    table.ask("Ana", requests.Rematch())
    assert table.room("Ana").phase == "waiting"
    assert table.enter("Caio").room("Caio").is_my_turn


@pytest.mark.parametrize("game", catalog.GAMES)
def test_no_seed_gives_a_hosted_deal_and_its_record_still_replays(game):
    table = Gathering(short_plan(game, rounds=1, starts_itself=True)).enter("Bia").play()
    setup = table.heard["Bia"][-1].match.setup
    assert setup.seed > SEEDS
    assert table.table.match.setup.deal != catalog.find(game).shuffle(setup, None)
    assert table.heard["Bia"][-1].match.state.scores == table.table.match.state.scores


def test_a_map_house_rules_and_a_head_start_come_from_the_host():
    setup = catalog.prepare("eletrika", rules={"plants_need_water": True})
    setup = catalog.on_map(replace(setup, head_start=(0, 5)), catalog.landscapes("eletrika")[0])
    seats = [Seat(name="", colour=colour) for colour in COLOURS[:2]]
    table = Gathering(Plan.of(setup, seats, [0], Options(starts_itself=True))).enter("Bia")
    view = table.heard["Bia"][-1].update.view
    assert view.tiles == catalog.start(setup).view(1).tiles and len(view.tiles) > 1
    assert view.rules.plants_need_water and view.scores == (0, 5) and table.room("Bia").has_map


@pytest.mark.parametrize("game", catalog.GAMES)
def test_players_may_give_up_before_any_move_and_everybody_gets_the_record(game):
    table = Gathering(short_plan(game, ("Ana", None, None), starts_itself=True)).enter("Bia").enter("Caio")
    assert table.at_revision("Ana", requests.Resign, seat=0) and table.table.is_bots_turn
    assert not table.at_revision("Ana", requests.HandOver, seat=0, bot=None)
    assert table.at_revision("Bia", requests.Resign, seat=1)
    assert [table.heard[name][-1].match.winners for name in ("Ana", "Bia", "Caio")] == [[2]] * 3
