"""A table's side of the conversation: carrying requests out, and telling each peer what it may know."""

from game import catalog, plain
from game.net import limits, requests, updates
from game.net.answers import Chat, Declined, Finished, Listed, Presence, Recalled, Room
from game.net.peer import Decline, Peer
from game.net.roster import Member
from game.net.table import Table
from game.net.values import Chair, Player
from game.play import records
from game.play.client import Client
from game.play.messages import Play
from game.play.secrecy import Access


def receive(table: Table, peer: Peer, request: requests.Request) -> bool:
    """Carry a request out. False if it is declined: nothing has changed, and the peer is told so."""
    try:
        if peer not in table.peers or peer.member is None:
            raise Decline
        _carry_out(table, peer, peer.member, request)
    except Decline as no:
        revision = request.revision if isinstance(request, requests.GameRequest) else None
        peer.send(Declined(request=request.type, revision=revision, reason=no.reason, text=no.text))
        return False
    return True


def _carry_out(table: Table, peer: Peer, member: Member, request: requests.Request) -> None:
    match request:
        case requests.Say(text=text) if text:
            table.roster.say(member, text)
        case requests.Lend(seat=seat, agrees=agrees):
            table.vote_to_lend(member, seat, agrees)
        case requests.Rematch(agrees=agrees):
            table.vote_for_rematch(member, agrees)
        case requests.Recall(start=start, stop=stop):
            peer.send(_recalled(table, start, stop))
        case requests.Leave():
            table.leave(member)
        case _ if isinstance(request, requests.OwnerRequest) and member.is_owner:
            table.manage(request)
        case _ if isinstance(request, requests.GameRequest) and peer.client and table.phase == "playing":
            _play(table, peer.client, request)
        case _:
            raise Decline


def _play(table: Table, client: Client, request: requests.GameRequest) -> None:
    host, incidents = table.host, len(table.match.journal)
    if request.revision != host.revision and not isinstance(request, requests.TookHint):
        raise Decline("outdated")
    if isinstance(request, requests.Rename | requests.HandOver) and incidents >= limits.MOST_INCIDENTS:
        raise Decline
    if isinstance(request, requests.TakeBack) and any(chair.is_lent for chair in table.roster.chairs):
        raise Decline("lent")  # its player could not be asked
    if isinstance(request, requests.Action):
        if len(host.match.steps) >= limits.MOST_STEPS:
            raise Decline
        client.send(Play(_legal(client, request.action), request.is_automatic))
    else:
        client.send(requests.from_wire(request))
    host.poll()
    if not client.inbox and len(host.match.journal) == incidents:
        raise Decline


def _legal(client: Client, notation: str) -> object:
    """Judged by the guest's own view, so that no refusal can tell a secret."""
    if not client.can_act:
        raise Decline("not_your_turn")
    try:
        action = client.view.parse(notation)
    except ValueError as error:
        raise Decline("illegal", str(error)) from None
    if reason := client.view.why_not(action):
        raise Decline("illegal", str(reason))
    return action


def _recalled(table: Table, start: int, stop: int) -> Recalled:
    steps = table.match.steps
    if not start < stop <= min(len(steps), start + limits.MOST_RECALLED):
        raise Decline
    states = [*(step.before for step in steps[start : stop + 1]), table.match.state][: stop - start + 1]
    views = tuple(plain.view_to_data(state.view(None), is_brief=True) for state in states)
    return Recalled(start=start, views=views)


def publish(table: Table) -> None:
    """Tell every peer what it has not heard yet. Call this only once the table is saved."""
    table.say_farewells()
    common = _common_room(table)
    for peer in table.peers:
        assert peer.member
        while peer.client and (update := peer.client.advance()):
            peer.send(updates.change_of(update, wants_legal=peer.wants_legal))
        if (room := _room_for(peer.member, common, table)) != peer.room:
            peer.room = room
            peer.send(room)
        if table.phase != "waiting" and peer.client is None:
            seats, number = table.roster.seats_of(peer.member), table.roster.number
            peer.client = client = table.host.connect(Access(seats, plays=bool(seats)))
            peer.send(updates.sync_of(client.latest, client.box, number, wants_legal=peer.wants_legal))
        if lines := tuple(line for line in table.roster.chat if line.number > peer.last_line):
            peer.last_line = lines[-1].number
            peer.send(Chat(lines=lines))
        if table.phase == "over" and not peer.has_record:
            peer.has_record = True
            peer.send(Finished(record=records.to_json(table.record())))


def room_of(table: Table, member: Member) -> Room:
    return _room_for(member, _common_room(table), table)


def _room_for(member: Member, common: Room, table: Table) -> Room:
    knockers = [peer.member for peer in table.knocking if peer.member and member.is_owner]
    knocking = (Presence(id=each.id, name=each.name, is_knocking=True) for each in knockers)
    return common.model_copy(update={"you": member.id, "members": (*common.members, *knocking)})


def _common_room(table: Table) -> Room:
    roster, connected, state, setup = table.roster, table.connected, table.match.state, table.match.setup
    members = (
        Presence(id=each.id, name=each.name, is_owner=each.is_owner, is_connected=each.id in connected)
        for each in roster.members
    )
    return Room(
        game=state.game,
        rules=dict(setup.rules),
        has_own_components=setup.components is not catalog.shipped_components(state.game),
        has_map=setup.position is not None,
        options=roster.options,
        phase=table.phase,
        you=0,
        members=tuple(members),
        seats=_chairs(table),
        turn=state.current_player if table.phase == "playing" else None,
        round=state.round if roster.has_started else 0,
        lendable=table.lendable,
        lend_votes=tuple(sorted(table.lend_votes)),
        rematch_votes=tuple(sorted(table.rematch_votes)),
    )


def _chairs(table: Table) -> tuple[Chair, ...]:
    """With the names and bots that are in them now."""
    roster = table.roster
    players = map(Player.of, table.match.seats if roster.has_started else roster.named_seats())
    return tuple(
        chair if number in roster.free_seats else chair.model_copy(update=dict(player))
        for number, (chair, player) in enumerate(zip(roster.chairs, players, strict=True))
    )


def listing_of(table: Table) -> Listed:
    roster = table.roster
    return Listed(
        table=roster.id,
        secret=roster.secret,
        game=table.match.setup.game,
        phase=table.phase,
        names=tuple(chair.name for chair in _chairs(table) if not chair.is_free),
        free=len(roster.free_seats),
    )
