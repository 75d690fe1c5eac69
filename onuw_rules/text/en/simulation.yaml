# Win rates.
simulation.heading: "{games:thousands} games, seed {seed}"
simulation.team: Team
simulation.dealt: Dealt
simulation.wins: Wins
simulation.interval: 95% interval
simulation.range: "{low} to {high}"
simulation.player: Player {seat}

simulation.not-whole-numbers: "'players' and 'games' are whole numbers, from 1."
simulation.a-bot-maker: something that makes a bot from a seed, such as TalkingBot
simulation.an-executor: an Executor, such as ProcessPoolExecutor(4)
