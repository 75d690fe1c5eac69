# Connecting.
rooms.too-slow: The connection took no seat, and was closed.
rooms.server-full: The server is full. Try again later.
rooms.too-many-connections: One address may have {limit} phones connected.
rooms.too-fast: "Too fast: the limit is {limit} messages a second."

# The door.
rooms.no-seat: Start or join a room first.
rooms.no-free-room: All {limit} rooms are taken. Try again later.
rooms.too-many-rooms: One address may have {limit} rooms open.
rooms.too-many-guesses: Too many wrong codes. Wait a minute.
rooms.wrong-code: No room has that code.
rooms.seat-gone: That seat is gone, or its room has closed.
rooms.weak-secret: A secret has at least {limit} characters, made up at random.
rooms.name-taken: "{name} is here already. Pick another name or, if that is you, ask for your seat."
rooms.too-many-waiting: "{limit} people are waiting for a seat already."

# Asking for a seat back.
rooms.too-many-reclaims: "{limit} phones are asking for a seat already. Try again later."
rooms.still-asking: Wait for the host's answer.
rooms.not-asked: That phone is no longer asking.
rooms.denied: You were not given that seat.
rooms.seat-moved: >-
  Your seat was moved to another phone, which can see your card. If that is not yours, tell the
  table, and join again to ask for the seat back.
rooms.nobody-to-ask: Nobody else is in that room to let you in. Start a new one.
rooms.vacated: "{name} has left, and a bot plays on in that seat."
rooms.moved: "{name}'s seat has moved to another phone {number} times, as {by} allowed."
rooms.moved/one: "{name}'s seat has moved to another phone, as {by} allowed."

# Seats.
rooms.game-under-way: A game is under way. Join before the next one.
rooms.room-full: "This room is full: it seats {capacity}."
rooms.unknown-player: Nobody of that name is here.
rooms.bad-order: The seats have changed. Try again.
rooms.long-name: A name has at most {limit} characters.
rooms.left: You have left the room.
rooms.removed: The host removed you.
rooms.replaced: Your seat is open in another window. Reload to take it back.
rooms.expired: The room stood idle, and has closed.

# The lobby's settings.
rooms.unknown-deck: This edition suggests no such deck.
rooms.too-many-cards: A deck holds at most {limit} cards.
rooms.unknown-role: This edition has no such role.
rooms.lacking-roles: This edition lacks {number} of your roles. Pick another, or take them out.
rooms.lost-roles: >-
  The server was restarted without the house file for {roles}. Start it with its --roles again.
rooms.lost-ruleset: >-
  The server was restarted without the edition {ruleset:quoted}. It comes back with the server's
  --roles, unless you pick another.
rooms.deck-not-suggested: This edition does not suggest {deck:quoted}, so its usual deck stands in.
rooms.called-off: The last game was called off.
rooms.deputy: "{host} is host until {absent} is back."
rooms.bad-discussion: A discussion lasts 1 to {limit} seconds.
rooms.bad-call: A step of the night lasts 1 to {limit} seconds.

# Moves.
rooms.not-host: Only the host, {host}, can do that.
rooms.not-in-the-lobby: That cannot be done in the lobby.
rooms.not-during-a-game: That cannot be done during a game.
rooms.not-now: It is not the time for that.
rooms.not-offered: You cannot pick that now.
rooms.unfinished-choice: Finish your choice first.
rooms.unfinished-story: Finish your story first.
rooms.only-watching: You are watching this game, and will have a seat in the next.
rooms.role-not-in-deck: That role is not in the deck.
rooms.stale-prompt: That tap came after its time was up.

# The decoy, for those with nothing to choose.
rooms.asleep: Nothing to do. To blend in, tap one card and confirm.
rooms.resting: Done. Anything more that you learn will be in your notes.
rooms.no-power: You have no power to use. To blend in, tap one card and confirm.

# The reveal.
rooms.time-outs: When time ran out
rooms.late-vote: Time ran out for {player}, so their vote went to {choice}.
rooms.no-vote: nobody
rooms.place-and-card: "{place}: {card}"

# English only.

# What a phone sends.
rooms.not-text: Send text, not bytes.
rooms.too-long: A message has at most {limit} bytes.
rooms.not-json: A message is one JSON object.
rooms.unknown-type: "A message has a type, one of: {types}."
rooms.wrong-fields: "A field is missing, extra or of the wrong type. Give: {fields}."

# Starting the server. `cause` is in the system's words.
rooms.cannot-listen: Cannot listen on {host}, port {port}. {cause}. Give another --host or --port.
rooms.no-such-address: >-
  Cannot listen on {host}, port {port}. There is no such address. Give another --host or --port.
rooms.open-at: Rooms are open at http://{host}:{port}/
rooms.open-to-all: Rooms are open at http://ADDRESS:{port}/, for any ADDRESS of this computer.
rooms.open-to-ipv4: Rooms are open at http://ADDRESS:{port}/, for any IPv4 ADDRESS of this computer.
rooms.open-to-ipv6: Rooms are open at http://ADDRESS:{port}/, for any IPv6 ADDRESS of this computer.

# The database. `cause` is in the system's words, or SQLite's.
rooms.not-saved: The server could not save that. Try again.
rooms.unusable-database: "{path} cannot hold the rooms: {cause}. Give another --data."
rooms.database-in-use: >-
  {path} cannot hold the rooms: another server is using it. Give another --data.
rooms.foreign-database: >-
  {path} cannot hold the rooms: it belongs to another program. Give another --data.
rooms.damaged-database: "{path} cannot hold the rooms: it is damaged. Give another --data."
rooms.newer-database: "{path} has schema version {version}, which is newer. Upgrade onuw-rules."
