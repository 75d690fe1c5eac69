# What joins the night's steps into a rule.
night.you: you {deed}
night.you-must: you must {deed}
night.then: then {sentence}
night.later: later, {sentence}
night.together: together, {sentence}
night.as-one: "{first} ({rest})"
night.except: "{object} (not {spared})"
night.same-card: the same one
night.same-player: the same player
night.it: it
night.that-card: that card
night.their: their {noun:plural}
night.your-new: "{you:own} new {noun}"
night.may-choose-yourself: you may choose yourself
night.moves-unseen: you do not see what you move
