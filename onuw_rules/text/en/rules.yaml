# The rest of a role's, a token's or a situation's rule.
rules.you-are: you are {kinds:a}
rules.looks-like: to anyone who looks at it, your card is {role:a}
rules.looks-like/some: to {fooled:a} who looks at it, your card is {role:a}, but to nobody else
rules.dealt-as: you are told that you were dealt {role:a}, and spend the night as one
rules.addled: >-
  unknown to you, each face-down card that you look at or ask about at night shows a random card of
  the deck, and any that you move or convert stays as it was
rules.by-day: by day, before you vote, {sentence}
rules.day-goes-with-the-card: that power goes to whoever holds this card at dawn
rules.anchored: whoever tries to move or convert your card fails, and is not told
rules.met-as: those who learn who is what take you for {kinds:a}
rules.never-met-as: those who learn who is {kinds:a} do not learn of you
rules.brings: an extra {role} card lies in the centre, at {place}
rules.brings-aside: 'an extra {role} card lies apart from the centre cards, at "{place}"'
rules.instruction-is-drawn: everyone hears an instruction for {owner:the}, drawn anew in each game
rules.goal-is-drawn: everyone hears how {owner:the} wins, which is drawn anew in each game
rules.such-as: 'one example is: "{told}"'
rules.one-of: it is {told}
rules.quoted: '"{told}"'
rules.follows-the-host: you follow their instruction
rules.nothing-more: nothing more happens
rules.reply-is-made-up: if nobody gives a reply, the narrator makes one up, and nobody can tell
rules.sleeps: you sleep through the night
rules.wakes-with: you wake with the {role:plural}
rules.first-chooses: the first of you in seat order chooses for all
rules.at-the-vote: at the vote, {sentence}
rules.death-stops: your death keeps {teams} from winning
rules.lapses-at-night: if you became another role at night, its vote and goal replace all this
rules.no-goal: you have no goal to meet, and win only if a power makes you
rules.goal-lapses: once you are another role, its goal replaces yours
rules.team-goal-lapses: if you end on another team, that team's goal replaces yours
rules.team: "{team:team}"
rules.any-evil-team: every evil team
rules.wins-as-copied: you win as the role that your card copied
rules.uncopied: a card that copied nothing is on {team:team}

rules.locks-card: nobody can look at or move your card, not even you
rules.locks-card/looking: nobody can move or change your card, not even you
rules.locks-card/moving: nobody can look at your card, not even you
rules.locks-token: you cannot be given {noun:a}
rules.locks-token/moving: nobody can look at your {noun}, not even you
rules.makes: you are {role:a}, whatever your card
rules.makes-and-keeps: you are {role:a}, but keep your card's power at the vote
rules.at-dusk: at dusk, {sentence}
rules.at-dawn: at dawn, {sentence}
rules.after-the-call: after {role:the} has been called, {sentence}
rules.at-nightfall: as the night begins, {sentence}
rules.does-nothing: it does nothing by itself
rules.starting-token: everyone starts with one
rules.given-by: it comes from {roles:the}
rules.aimed-at: '{role:the} is told: "{goal}"'

rules.situation: it is {situation:a} if {condition}
rules.more-deaths: the next most voted then die too, until {deaths:words} are dead

rules.then-wins: "{members} then wins only if {condition}"
rules.then-always-wins: "{members} then wins, unless a death stops that team"
rules.then-cannot-win: "{members} then cannot win"
rules.replaces-every-goal: every goal is then replaced
rules.an-evil-player: a member of an evil team
rules.role-does: "{Owner:the} {deed:does}"
rules.holder-does: The holder of {owner:the} {deed:does}

rules.if: if {condition}, {then}
rules.if/next: if not, but {condition}, {then}
rules.if-listed: if {condition}; then {then}
rules.if-listed/next: if not, but {condition}; then {then}
rules.item: ({place}) {item}
