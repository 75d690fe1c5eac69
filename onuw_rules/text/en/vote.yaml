# The groups of the vote, and ways to win. The form `past` tells a result, and not a rule.
vote.player: player
vote.player/a: somebody
vote.other-player: other player
vote.other-player/a: another player
vote.neighbour: neighbour
vote.neighbour/a: a neighbour
vote.teammate: teammate
vote.teammate/a: a teammate
vote.centre-card: centre card
vote.centre-card/a: a centre card
vote.voter: player who votes for {you:object}
vote.voter/a: a player who votes for {you:object}
vote.voter/past: player who voted for {you:object}
vote.voter/a/past: a player who voted for {you:object}
vote.face-up-player: player whose card is face up
vote.face-up-player/a: a player whose card is face up
vote.face-up-player/past: player whose card was face up
vote.face-up-player/a/past: a player whose card was face up
vote.holder: holder of {token:the}
vote.holder/a: a holder of {token:the}
vote.member: member of {team:team}
vote.member/a: a member of {team:team}
vote.player-among: player among {group}
vote.player-among/a: a player among {group}
vote.you: "{you}"
vote.voted-for: the player {you} vote for
vote.voted-for/past: the player {you} voted for

vote.some: "{party:a}"
vote.every: every {party}
vote.none: no {parties}
vote.nobody: nobody
vote.cannot: "{who} cannot {deed}"
vote.none-can: "{who} can {deed}"
vote.voters-cannot: whoever votes for you cannot {deed}
vote.there-is: there is {who} among the players
vote.there-is/past: there was {who} among the players
vote.always: always
vote.never: never

vote.you-win: you win
vote.you-win-if: you win if {condition}
vote.you-cannot-win: you cannot win
vote.if: if {condition}, {then}
vote.otherwise: otherwise {sentence}
vote.otherwise-if: otherwise, {sentence}
vote.but: but {sentence}
