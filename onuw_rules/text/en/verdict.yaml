# How the vote went. A `source` is a role or a token, and `name` is its name as it is written.
verdict.held: "{players} ended with {token:the}."
verdict.took-over: "{player} ended with {role:the}'s card, which had been dealt to {place}."
verdict.card-became: "{player}'s card, {card:the}, had become {role:a} in the night."
verdict.made: "{Token:the} made {player} {role:a}."
verdict.nobody-was: No player was {kind:a}.
verdict.situation: It was {it:a}.
verdict.more-deaths: So the next most voted died too, until {deaths:words} were dead.
verdict.turned: "{player} became {role:a} ({name})."
verdict.protected: "{player} was protected ({name})."
verdict.protected-by: "{player} was protected by {by} ({name})."
verdict.redirected: "{voter}'s vote counted for {player}, because of {by} ({name})."
verdict.added: "{player} got {number} more votes, because of {by} ({name})."
verdict.added/one: "{player} got 1 more vote, because of {by} ({name})."
verdict.took-away: "{player} got {number} votes fewer, because of {by} ({name})."
verdict.took-away/one: "{player} got 1 vote fewer, because of {by} ({name})."
verdict.disarmed: "{player} was disarmed by {by} ({name})."
verdict.spared: "{player} was spared ({name})."
verdict.spared-by: "{player} was spared by {by} ({name})."
verdict.voted-out: "{player} died with {number} votes."
verdict.voted-out/one: "{player} died with 1 vote."
verdict.killed: "{player} was killed by {source:the}."
verdict.killed-by: "{player} was killed by {by} ({name})."
verdict.too-few-votes: It takes {votes:words} votes to die, and nobody had them.
verdict.too-few-votes/protected: It takes {votes:words} votes to die, and nobody else had them.
verdict.nobody-died: Nobody died.
verdict.won: "{players} ({team}) won: {reason}."
verdict.lost: "{players} ({team}) lost: {reason}."
# A reason is shown by itself too.
verdict.because: "{reason}"
verdict.no-way-to-win: no way of winning applied
verdict.barred: "{by} ({name}) kept them from winning"
verdict.made-to-win: "{by} ({name}) made them win"
verdict.made-to-lose: "{by} ({name}) made them lose"
verdict.reversed: "{by} ({name}) turned their result round"
verdict.undecidable: their result hung on one that hung on itself
verdict.with-token: with {token:the}, {reason}
