# What joins the night's steps into a rule.
night.you: you {deed}
night.you-must: you must {deed}
night.the-narrator: the narrator {deed:does}
night.no-lead: "{sentence}"
night.then: then {sentence}
night.later: later, {sentence}
night.together: together, {sentence}
night.as-one: "{first} ({rest})"
night.except: "{object} (not {spared})"
night.unless: "{deed:*}, unless that is {spared}"
night.same-card: the same one
night.same-player: the same player
night.it: it
night.that-card: that card
night.their: their {noun:plural}
night.your-new: "{you:own} new {noun}"
night.may-choose-yourself: you may choose yourself
night.hidden-are-left-out: a card that nobody may look at is left out
night.moves-unseen: you do not see what you move

night.in-turn: "in turn: {items}"
night.aside: "{deed:*} ({told})"
night.aside-listed: "{deed:*} as follows: {items}"
night.some-role: "{role:a}"
night.role-on: the role on {card}

# What narrows a pick, or has chance make it.
night.narrowed: "{object:*} ({limits})"
night.each-pick: "{limits}"
night.nth-pick: the {nth:ordinal} {limits}
night.only: only {who}
night.each: each {who}
night.not: not {who}
night.drawn.you: "{deed:*}, picked at random"
night.drawn.nobody: "{deed:*}, picked at random and out of {you:own} sight"
night.drawn.everyone: "{deed:*}, picked at random and named to everyone"
night.seen-by: "{deed:*}, with {who} watching"
night.any-with-role: only {kind:the}

# What a step cannot do without.
night.provided: "{deed:*}, provided {provisos}"
night.just-one: there is just one of {who}
night.there-is: there is a {what}
night.there-is-no: there is no {what}
night.you-have: "{you} have {name:a}"
night.you-have/narrator: "{you} has {name:a}"
night.you-have-no: "{you} have no {name}"
night.you-have-no/narrator: "{you} has no {name}"
night.was-reached: the step that points at {who} was taken
night.was-not-reached: the step that points at {who} was skipped
night.there-are: there is any of {who}
night.there-are-none: there is none of {who}
