name: Tanner
pronoun: he
team: tanner
