# The rooms' page. Its scripts fill the gaps, so those take no forms. Buttons are narrow.

# The door.
phone.title: One Night
phone.tagline: Somebody here is a werewolf. It might be you.
phone.your-name: Your name
phone.room-code: Room code
phone.join: Join
phone.ask-for-my-seat: Ask for my seat
phone.start-a-room: Start a room
phone.unofficial: An unofficial way to play One Night Ultimate Werewolf
phone.show-the-number: Show this number to the host. Everyone will be told that the seat has moved.
phone.cancel: Cancel
phone.finding-your-seat: Finding your seat…
phone.asking-for: Asking for {name}'s seat
phone.needs-scripts: The game needs JavaScript.
phone.too-old: >-
  This browser is too old for the game. It needs Safari 15.4 (iOS 15.4), Chrome or Edge 108, or
  Firefox 125, or any later one.

# On any screen.
phone.now-host: You are the host now.
phone.no-answer: The server does not answer. Try again.
phone.reconnecting: Reconnecting…
phone.more: ▾ more
phone.slide-for-more: Slide your finger up for more
phone.asks-for-yours: Another phone asks for your seat.
phone.allow-only-if: Allow it only if you see {pin} on that phone.
phone.asks-for-one-in-use: Another phone asks for {owner}'s seat, which is in use.
phone.asks-for-a-seat: Another phone asks for {owner}'s seat.
phone.refuse: Refuse
phone.allow: Allow
phone.ok: OK

# The lobby.
phone.copied: Copied
phone.copy-link: Copy link
phone.qr-code: A QR code of the link to this room
phone.room: Room
phone.only-this-computer: >-
  This link works only on this computer. For phones, use its network address.
phone.room-is-full: The room is full. You get the next free seat.
phone.ready-to-deal: Ready when you are.
phone.deal: Deal
phone.waiting-for-more: Waiting for {number} more players or bots.
phone.waiting-for-more/one: Waiting for 1 more player or bot.
phone.waiting-for-the-deal: Waiting for {host} to deal.
phone.seats: Seats
phone.seats-taken: "{taken} of {capacity}"
phone.seat.you: you
phone.seat.host: host
phone.seat.bot: bot
phone.seat.away: away
phone.remove-named: Remove {name}
phone.move-up: Move {name} up
phone.move-down: Move {name} down
phone.will-lose-their-seat: "{name} will lose their seat."
phone.add-a-bot: Add a bot
phone.sit-in-order: "Sit in this order: the next in the list is on your left."
phone.waiting-for-a-seat: Waiting for a seat
phone.change-your-name: Change your name
phone.remove-a-player: Remove a player?
phone.remove: Remove
phone.change-it: Change it

# The deck and the settings.
phone.edition: Edition
phone.suggested: "Suggested: {deck}"
phone.deck: Deck
phone.so-many-cards: "{number} cards"
phone.so-many-cards/one: 1 card
phone.night-lasts: With this deck the night lasts {time}.
phone.rules: Rules
phone.change: Change
phone.change-the-cards: Change the cards
phone.cards: Cards
phone.our-own: Our own
phone.in-the-deck: In the deck
phone.settings: Settings
phone.discussion: Discussion
phone.each-step: Each step of the night
phone.for-players: for {players}
phone.take-out: Take out {role}
phone.put-in: Put in {role}
phone.box-has: "(the box has {copies})"
phone.just-right: "{cards}: just right."
phone.deck-for: "{cards}: a deck for {players} players. Seats taken: {taken}."
phone.suits-no-table: "{cards} suit no table of {fewest} to {most}."
phone.every-box: Every box
phone.house-roles: House roles
phone.not-in-this-edition: Not in this edition
phone.search: Search
phone.search-the-roles: Search the roles
phone.choose-the-cards: Choose the cards
phone.box: Box
phone.no-such-name: No role here has that name.
phone.start-from-a-deck: Start from a suggested deck
phone.suggested-deck: Suggested deck
phone.players: Players
phone.use: Use
phone.no-such-card: This edition has no such card.
phone.how-to-win: How to win
phone.deck-in-wake-order: The deck, in wake order
phone.outside-the-shuffle: Outside the shuffle
phone.tokens: Tokens
phone.at-the-vote: At the vote
phone.options: Options

# The menu.
phone.close: Close
phone.waiting-for-the-next: "Waiting for the next game: {names}"
phone.bot-will-finish: A bot will finish the game in your seat.
phone.menu: Menu
phone.call-the-vote: Call the vote
phone.call-the-game-off: Call the game off
phone.leave: Leave
phone.last-game: Last game
phone.hand-over: Hand over
phone.who-is-to-host: Who is to be host?
phone.ask-to-call-off: Call the game off?
phone.back-to-the-lobby: Everyone goes back to the lobby, and no card is shown.
phone.call-it-off: Call it off
phone.ask-to-leave: Leave the room?
phone.code-lets-you-back: The code lets you back in.
phone.leave-the-room: Leave the room

# A game.
phone.night: Night
phone.night-call: Night {call}/{calls}
phone.once-more: "{called}, once more"
phone.your-card: Your card
phone.day: Day
phone.vote-now: Vote now
phone.counting: Counting…
phone.last-choice: Last choice
phone.hold-to-look: Hold to look
phone.confirm: Confirm
phone.seat.number: number {seat}
phone.seat.face-up: "face up: {role}"
phone.seat.voted: voted
phone.you: You
phone.the-table: The table, going left
phone.read-my-card: Read my card
phone.you-were-dealt: You were dealt
phone.your-goal: Your goal
phone.before-the-vote: Before the vote
phone.you-hold: You hold
phone.your-night: Your night
phone.nothing-to-tell: Nothing to tell.
phone.everyone-knows: Everyone knows
phone.card-you-were-dealt: The card you were dealt

# The night.
phone.ready-so-far: "{ready} of {people} ready for the night"
phone.now-face-up: "{where}, now face up"
phone.perhaps: "{where}, perhaps"
phone.keep-it-to-yourself: Keep your screen to yourself.
phone.waiting: Waiting…
phone.ready: Ready
phone.yours: Yours

# The day.
phone.confirm-your-vote: "Confirm your vote: {choice}."
phone.your-vote: "Your vote: {choice}. You can change it until all are in."
phone.talk-then-tap: Talk, then tap a player. The day ends when all have voted.
phone.tap-a-player: Tap a player. The day ends when all have voted.
phone.power-by-day: Somebody may have a power to use. Hold to look, then tap and confirm.
phone.confirm-vote: Confirm vote
phone.votes-are-in: The votes are in.
phone.somebody-chooses: The votes are in, and somebody has a last choice.
phone.holder-is-told: 'Its holder is told: "{rule}"'
phone.so-far: "So far: {words}"
phone.table-talk: Table talk
phone.bots-will-speak: The bots are about to speak…
phone.tell-your-story: Tell your story
phone.your-story: Your story
phone.back: Back
phone.say-it: Say it
phone.that-is-all: That is all
phone.tell-the-truth: Just tell the truth
phone.under-way: A game is under way. You will be seated when it is over.

# The end of a game.
phone.you-stayed: "You stayed: {role}"
phone.you-ended-as: "You ended as: {role}"
phone.waiting-to-play-again: Waiting for {host} to play again.
phone.game-is-over: The game is over
phone.you-won: You won
phone.you-lost: You lost
phone.to-the-lobby: To the lobby
phone.play-again: Play again
phone.team-and-reason: "{team}: {reason}."
phone.ended-and-dealt: "{last}, dealt {first}"
phone.counted-for: time ran out; counted for {player}
phone.voted-for: voted {player}
phone.what-happened: What happened
phone.won: Won
phone.lost: Lost
phone.where-cards-went: Where each card went
phone.picture: The path of each card. The story, below, tells it.
phone.whole-story: The whole story
phone.died: died
phone.time-ran-out: time ran out
phone.no-vote: no vote

# Names.
phone.term: "{name}."
phone.centre: Centre {digits}
