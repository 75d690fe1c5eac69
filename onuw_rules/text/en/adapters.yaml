# What an agent is told, if it has been told nothing else.
adapters.you-are: "You are {player}. The players, in seat order: {players}."
adapters.deck: "The deck: {cards}."
adapters.said: "So far you have said: {words}"
adapters.say: "Say one of: {words}"

# English only.
adapters.illegal-action: Action {action} is not legal now. The legal actions are {legal}.
adapters.illegal-draw: Chance cannot draw {action} now. It can draw {legal}.
adapters.night-too-long: A tensor holds {most} entries of a night. Shorten {role}.
adapters.nothing-fits: No other game was found that {player} would take for this.
adapters.unknown-render-mode: There is no such render mode. Use 'ansi' or 'human'.
adapters.a-number-of-players: a number of players
adapters.a-whole-number: a whole number
