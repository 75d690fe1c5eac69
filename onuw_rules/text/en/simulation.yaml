# Win rates.
simulation.heading: "{games:thousands} games, seed {seed}"
simulation.team: Team
simulation.dealt: Dealt
simulation.wins: Wins
simulation.interval: 95% interval
simulation.range: "{low} to {high}"
simulation.each-heading: "{games:thousands} games each, seed {seed}"
simulation.beside: "The other cards: {cards}"
simulation.points: Points
simulation.dealt-it: Dealt the card
simulation.unvalued: >-
  Random bots make nothing of what they know, so this leaves out what {roles:the} may learn, tell or
  hide. For that, add --bots talking.
simulation.same-role: Both decks would have {role:the}. Name another role to compare it with.
simulation.player: Player {seat}

# English only.
simulation.not-whole-numbers: "'players' and 'games' are whole numbers, from 1."
simulation.a-bot-maker: something that makes a bot from a seed, such as TalkingBot
simulation.an-executor: an Executor, such as ProcessPoolExecutor(4)
