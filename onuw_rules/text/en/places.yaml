# What players and places are called in a rule. The form `holding` is what lies there, `short` is
# that again without its noun, `some` is it without "all", and `single` is one of a group.
places.you: you
places.you/own: your
places.you/self: yourself
places.they: they
places.they/object: them
places.they/own: their
places.they/self: themselves
places.she: she
places.she/own: her
places.she/self: herself
places.he: he
places.he/own: his
places.he/self: himself
places.it: it
places.it/own: its
places.it/self: itself
places.narrator: the narrator
places.narrator/own: the narrator's

# Targets.
places.self: "{you:self}"
places.self/object: "{you:object}"
places.self/holding: "{you:own} {noun}"
places.left-neighbour: "{you:own} left neighbour"
places.left-neighbour/holding: "{you:own} left neighbour's {noun}"
places.left-neighbour/short/holding: "{you:own} left neighbour's"
places.right-neighbour: "{you:own} right neighbour"
places.right-neighbour/holding: "{you:own} right neighbour's {noun}"
places.right-neighbour/short/holding: "{you:own} right neighbour's"
places.other-player: another player
places.other-player/holding: another player's {noun}
places.other-player/short/holding: another player's
places.any-player: any player
places.any-player/holding: any player's {noun}
places.any-player/short/holding: any player's
places.neighbour: a neighbour
places.neighbour/holding: a neighbour's {noun}
places.neighbour/short/holding: a neighbour's
places.centre: a centre card
places.neighbours: both {you:own} neighbours
places.neighbours/holding: "{you:own} neighbours' {noun:plural}"
places.neighbours/single: a neighbour
places.others: everyone else
places.others/holding: all the other players' {noun:plural}
places.others/some/holding: the other players' {noun:plural}
places.others/single: another player
places.players: everyone
places.players/holding: all the players' {noun:plural}
places.players/some/holding: the players' {noun:plural}
places.players/single: a player
places.centre-cards: the centre cards
places.centre-cards/holding: all the centre cards
places.centre-cards/some/holding: the centre cards
places.centre-cards/single: a centre card
places.face-up: everyone whose card is face up
places.face-up/holding: the face-up {noun:plural}
places.face-up/single: one that is face up
places.copied: the player {you} copied
places.copied/holding: the {noun} {you} copied
places.centre-place: centre-{digits}
places.numbered: "{place}"
places.numbered/holding: the card at {place}

# Targets that go by where players sit. `member` is any one of them, as a common noun.
places.by-seat.left: the {reach:words} players on {you:own} left
places.by-seat.left/holding: the {noun:plural} of the {reach:words} players on {you:own} left
places.by-seat.left/single: one of the {reach:words} players on {you:own} left
places.by-seat.left/member: player within {reach:words} seats on {you:own} left
places.by-seat.left/a/member: a player within {reach:words} seats on {you:own} left
places.by-seat.right: the {reach:words} players on {you:own} right
places.by-seat.right/holding: the {noun:plural} of the {reach:words} players on {you:own} right
places.by-seat.right/single: one of the {reach:words} players on {you:own} right
places.by-seat.right/member: player within {reach:words} seats on {you:own} right
places.by-seat.right/a/member: a player within {reach:words} seats on {you:own} right
places.by-seat.each-side: the {reach:words} players on each side of {you:object}
places.by-seat.each-side/holding: the {noun:plural} of the {reach:words} players on each side of {you:object}
places.by-seat.each-side/single: one of the {reach:words} players on each side of {you:object}
places.by-seat.each-side/member: player within {reach:words} seats of {you:object}
places.by-seat.each-side/a/member: a player within {reach:words} seats of {you:object}
places.by-number: the players with {which}
places.by-number/holding: the {noun:plural} of the players with {which}
places.by-number/single: a player with {which}
places.by-number/member: player with {which}
places.by-number/a/member: a player with {which}
places.by-number.even: an even number
places.by-number.odd: an odd number
places.by-number.higher: a higher number than {you:object}
places.by-number.lower: a lower number than {you:object}

# A target that is picked more than once.
places.several.other-player: "{number:words} other players"
places.several.other-player/holding: "{number:words} other players' {noun:plural}"
places.several.any-player: any {number:words} players
places.several.any-player/holding: any {number:words} players' {noun:plural}
places.several.neighbour: both {you:own} neighbours
places.several.neighbour/holding: "{you:own} neighbours' {noun:plural}"
places.several.centre: "{number:words} centre cards"

# Names from `as`.
places.titled: "{you:own} {name}"
places.titled/holding: "{you:own} {name}'s {noun}"
places.titled/short/holding: "{you:own} {name}'s"
places.described: the {description}
places.described/holding: the {noun} of the {description}
places.described-card: the {description}
places.player: player {you} {done}
places.centre-card: centre card {you} {done}
places.extra-card: extra centre card
places.card-aside: "{place} card"
places.nth: "{nth:ordinal} {description}"
places.those: those {you} {done}
places.those/holding: the {noun:plural} of those {you} {done}
places.those/single: one of those {you} {done}
places.found: the {kind:plural} {you} found
places.found/holding: the {noun:plural} of the {kind:plural} {you} found
places.found/single: "{kind:a} {you} found"
places.nth-group: the {nth:ordinal} group {you} found
places.nth-group/holding: the {noun:plural} of the {nth:ordinal} group {you} found
places.nth-group/single: one of the {nth:ordinal} group {you} found
places.bearers: those found with {kind:a}
places.bearers/holding: the {noun:plural} of those found with {kind:a}
places.bearers/single: one found with {kind:a}
places.drawn: those drawn
places.drawn/holding: the {noun:plural} that were drawn
places.drawn/single: one of those drawn
places.noted: those noted
places.noted/holding: the {noun:plural} of those noted
places.noted/single: one of those noted
places.team-card: card of {team:team}
places.team-card/a: a card of {team:team}
places.team-card/plural: cards of {team:team}
places.any-kind: player
places.any-kind/a: a player
places.any-kind/plural: players
