import quopri
from dataclasses import replace
from urllib.parse import quote

import pytest

from game.core.errors import BadInput
from game.net.invitation import SCHEME, Address, Invitation
from game.net.multicast import found_in, service_of
from game.net.nearby import Found
from game.net.tickets import Ticket

INVITATION = Invitation((Address("127.0.0.1", 27460), Address("::1", 27460)), "ab" * 32, "cd" * 8, "ef" * 16)
LINE = str(INVITATION)


def problem_with(text):
    with pytest.raises(BadInput) as error:
        Invitation.parse(text)
    return error.value.problems[0].phrase.key.removeprefix("net.problem.")


@pytest.mark.parametrize(
    "pasted",
    [
        LINE,
        f"  {LINE}\r\n",
        LINE.upper(),
        f"Vem jogar: <{LINE}>, às 8!",
        f"{LINE[:70]}\n{LINE[70:90]}\u200b{LINE[90:]}",
        f"Ana wrote:\r\n> > {LINE[:70]}\r\n> > {LINE[70:]}\r\n",
        quopri.encodestring(LINE.encode()).decode(),
        f"https://links.example/?url={quote(LINE, safe='')}&data=1",
        f"[{LINE[:40]}…]({LINE})",
        LINE.replace("[", "\\[").replace("]", "\\]"),
        f"Cole a linha megawatt:// abaixo:\u00a0{LINE}",
    ],
)
def test_it_is_read_however_it_was_pasted(pasted):
    assert Invitation.parse(pasted) == INVITATION


def test_a_clubs_has_no_table_and_its_address_can_be_changed_by_hand():
    club = Invitation.parse(str(replace(INVITATION, table=None)).replace("127.0.0.1:27460", "localhost:443"))
    assert (club.table, club.addresses[0]) == (None, ("localhost", 443))


def test_one_cut_anywhere_is_told_so():
    assert {problem_with(LINE[:length]) for length in range(len(SCHEME), len(LINE))} == {"cut_invitation"}
    assert {problem_with(text) for text in ("", LINE[3:], "hello")} == {"not_invitation"}


def test_any_wrong_letter_in_its_code_is_noticed():
    code = range(LINE.rindex("/") + 1, len(LINE))
    wrong = [LINE[:at] + letter + LINE[at + 1 :] for at in code for letter in "a70" if letter != LINE[at]]
    wrong += [LINE.replace(":27460", port, 1) for port in ("", ":0", ":99999", ":1@localhost:2")]
    assert set(map(problem_with, wrong)) == {"wrong_invitation"}


@pytest.mark.parametrize(
    ("typed", "address"),
    [("27460", ("", 27460)), (":0", ("", 0)), ("[::1]:5", ("::1", 5)), (" LocalHost ", ("localhost", None))],
)
def test_an_address_is_read_as_people_type_it(typed, address):
    assert Address.parse(typed) == address


def test_an_announcement_has_no_secret_and_one_that_makes_no_sense_is_passed_over():
    found = Found(replace(INVITATION, secret=None), "gizmos", 1, False, True)
    service = service_of(found._replace(invitation=INVITATION))
    assert found_in(service) == found
    assert INVITATION.secret.encode() not in service.text
    assert found_in(service_of(found._replace(game="../chess"))) is None
    assert found_in(service_of(found._replace(free=99))) is None


def test_an_announcement_cannot_take_away_the_way_back_to_a_table():
    known = Ticket.to(INVITATION)
    nearby = replace(INVITATION, secret=None, addresses=tuple(Address("127.0.0.1", n) for n in range(1, 9)))
    now = known.updated_by(Ticket.to(nearby))
    assert (now.token, now.secret) == (known.token, known.secret)
    assert now.addresses[:3] == (*known.addresses, "127.0.0.1:1")
