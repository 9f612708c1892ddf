guest: Guest {number}
trying_again: Trying again…
declined:
  offline: There is no connection just now. Try again once it is back.
  not_your_turn: It is not your turn.
  illegal: The host did not accept that move. Try another.
  lent: No move can be taken back while a seat is lent to a bot, as its player cannot agree.
  not_allowed: That cannot be done now.
  too_fast: You are writing too fast. Wait a moment.
problem:
  not_invitation: That is not an invitation. Copy the whole line that begins with megawatt:// and paste it again.
  cut_invitation: This invitation is cut short. Copy the whole line, to its very end, and paste it again.
  wrong_invitation: This invitation has a mistake in it. Ask for it again, and paste it instead of typing it.
  club_invitation: This invitation is to a club's server, not to a table. Choose one of its tables, or open one there.
  table_invitation: This invitation is to one table, not to a club's server. Use it to join, or ask the club for its own.
  stale: This invitation no longer works, as its table has closed or its host does not know it. Ask for a new one.
  unreachable: Nobody answers at {where}. Check that the host's game is open, that you are on the same network or have a way to it, and that no firewall blocks it.
  certificate: The computer that answered is not the one that made this invitation, or its certificate has changed. Nothing was sent to it. Ask the host for a new invitation.
  update_here: The host has a newer version of Megawatt's protocol. Update Megawatt on this computer, and join again.
  update_host: The host has an older version of Megawatt's protocol. Ask the host to update Megawatt, and join again.
  full: This table is full, or has too few free seats. Watch it as an onlooker, or ask the host for another table.
  crowded: Too many people are at this table already. Try again when somebody has left.
  no_owner: Nobody at this table can let you in. Ask for its invitation, and paste it.
  no_more_tables: This server holds as many tables as it can. Try again when a game has ended.
  no_free_table: No table on this server has a free seat. Open one from the game, or ask for a table's invitation.
  plan: The server cannot play this set-up. Try other bots or the usual box, or ask the club to update Megawatt.
  large_set: This set of components is too large to send. Choose a smaller one.
  removed: The host has removed you from this table, or did not let you in. Talk to them before you join again.
  closed: This table has closed. Ask for an invitation to another.
  replaced: Your seat was opened in another window. Play there, or join again to bring it back here.
  busy: The host has too many connections just now. Wait a moment.
  flood: The host got too many messages from this computer. Wait a moment.
  malformed: The host could not understand this computer. Update Megawatt on both, and join again.
  bad_host: The host sent something that makes no sense, so the connection was closed. Update Megawatt on both computers, and join again.
  host_cannot_save: The host cannot save the game, so it waits. Ask the host to make room on the disk.
  busy_port: Port {port} is in use by another program. Close that program, or host on another port.
  forbidden_port: The system does not let Megawatt use port {port}. Host on another, above 1024.
  cannot_listen: This computer cannot host at “{host}”, port {port}. Choose one of its own addresses.
  address: "{found} is not an address. Write it as 192.168.0.5:27460, [::1]:27460 or :27460."
  home_in_use: Another Megawatt is already hosting from this folder of games. Host from that one, or close it first.
  own_certificate: This certificate is damaged. Restore it from a backup, or delete it and send out new invitations.
  damaged_move: This action does not follow from the table that it is saved beside. Delete this line and those after it, to go on from there.
  own_bot: "The bot {name} could not play, but its seat is kept. Mend it and join again. The cause: {cause}"
  unexpected: Something went wrong with the connection. Join again; the game is saved at its host.
