# Each word of the role language, as 1.1 read it.
kind: role
id: night-nurse
name: Night Nurse
author: The Tuesday table
also-called: [The Nurse, N.N.]
pronoun: she
team: village
wake: 9B
when-copied: after
night:
  - view: left-neighbour
manners: You may not name the card that you saw.
narration: Look in on the player to your left, and see what they are now.
notes: She wakes after every swap, so what she sees is still true at dawn.
rulings:
  - text: She wakes after the Insomniac.
    to-change: |
      change: {roles: {night-nurse: {wake: 8C}}}
translations:
  zh: 夜班护士
  de:
    name: Nachtschwester
    gender: f  # Or m, n or c.
    forms: {plural: Nachtschwestern}
    texts:
      You may not name the card that you saw.: Du darfst die gesehene Karte nicht nennen.
---
id: grey-wolf
name: Grey Wolf
pronoun: it
team: werewolf
tags: [wolf]
wakes-with: werewolf
looks-like: villager
fools: seer
met-as: [wolf, mason]
brings: {centre-5: tanner}
death-stops: [village, evil]
---
id: town-crier
name: Town Crier
team: village
at-dawn:
  - {announce: where, of: players, is: town-crier}
  - {announce: whether, of: centre-cards, is: seer}
  - {announce: how-many, of: players, is: wolf}
  - {announce: which-roles, of: centre-1}
  - {announce: same-team, of: centre-cards}
  - {announce: who-woke, of: players}
  - {announce: which-roles-woke, of: players}
  - {announce: where-they-pointed, of: players}
---
id: juror
name: Juror
pronoun: they
team: own
wake: 4D
together: true
night:
  - meet: juror
jointly:
  - pick: other-player
    as: accused
wins:
  - when: {somebody: accused}
    if: {dead: accused}
  - if: {alive: self}
---
id: boulder
name: Boulder
team: village
proper-name: true
in-box: 2
anchored: true
wake: 11
when-copied: never
instruction: {roll: [calm, storm]}
narrator:
  - follow:
      storm: {rouse: any-player, picked-by: chance, then: {view: self}}
---
id: quack
name: Quack
team: village
dealt-as: seer
addled: true
---
id: duellist
name: Duellist
team: village
day: {pick: other-player, as: foe}
vote: {kill: foe}
---
id: highwayman
name: Highwayman
pronoun: he
like: robber
when-copied: at-once
vote:
  - vote-counts: 0
---
id: night-steps-roll
name: Example
team: village
wake: 5

night:
  - roll:
      clear: {view: other-player}
      cloudy: {view: centre}
      foggy: []
    weights: {cloudy: 2}
    only-if: {foggy: {in-deck: seer}}
---
id: night-steps-announce
name: Example
team: village
wake: 5

night:
  - announce: how-many
    of: neighbours
    is: wolf
  - announce: which-roles
    of: self
    to: left-neighbour
  - announce: who-woke
    of: neighbours
    to: self
  - announce: which-roles-woke
    of: players
  - announce: where-they-pointed
    of: other-player
    to: self
---
id: night-steps-may
name: Example
team: village
wake: 5

night:
  - may:
      - view: neighbour
---
id: night-steps-act-as
name: Example
team: village
wake: 5

night:
  - view: centre
    as: find
  - act-as: {card: find}
  - act-as: robber
    acts: when-called
---
id: night-steps-remark
name: Example
team: village
wake: 5

night:
  - remark: Think of whom you trust least.
  - view: other-player
---
id: night-steps-follow
name: Example
team: village
wake: 5

instruction: {roll: [near, far]}
night:
  - follow:
      near: {view: neighbour}
      far: {view: centre}
---
id: night-steps-become
name: Example
team: village
wake: 5

night:
  - view: centre
    as: omen
  - become: [werewolf, tanner]
    to-match: omen
    acts: at-once
---
id: night-steps-convert
name: Example
team: village
wake: 5

night:
  - view: centre
    as: model
  - convert: other-player
    into: {card: model}
  - convert: centre
    into: werewolf
    keeps: vote
---
id: night-steps-copy
name: Example
team: village
wake: 5

night:
  - one-of:
      - copy: neighbour
        acts: at-once
      - copy: centre
        acts: when-called
---
id: night-steps-day-lasts
name: Example
team: village
wake: 5

night:
  - day-lasts: 50%
---
id: night-steps-meet
name: Example
team: village
wake: 5

night:
  - meet: [seer, robber]
  - meet: wolf
    as: suspects
    known-to: nobody
  - pick: other-player
    among: suspects
    picked-by: chance
    known-to: you
---
id: night-steps-detect
name: Example
team: village
wake: 5

night:
  - detect: wolf
    among: neighbours
---
id: night-steps-disguise
name: Example
team: village
wake: 5

night:
  - disguise: other-player
    looks-like: werewolf
---
id: night-steps-do
name: Example
team: village
wake: 5

night:
  - one-of:
      - view: other-player
      - do:
          - self-swap-with-centre
          - view: self
---
id: night-steps-give
name: Example
team: village
wake: 5

night:
  - give: shield
    to: self
  - give: {top-of: artifacts}
    to: neighbour
---
id: night-steps-glimpse
name: Example
team: village
wake: 5

night:
  - glimpse: [other-player, other-player]
---
id: night-steps-if
name: Example
team: village
wake: 5

night:
  - view: self
  - if: {card: self, is: wolf}
    then:
      - self-swap-with-centre
    else:
      - view: centre
---
id: night-steps-learn
name: Example
team: village
wake: 5

night:
  - learn: how-many
    of: centre-cards
    is: wolf
  - learn: whether
    of: neighbours
    is: tanner
  - learn: same-team
    of: [other-player, other-player]
  - learn: where
    of: centre-cards
    is: seer
  - learn: which-roles
    of: neighbours
    truly: true
---
id: night-steps-must
name: Example
team: village
wake: 5

night:
  - must:
      - swap: [self, left-neighbour]
      - view: self
---
id: night-steps-one-of
name: Example
team: village
wake: 5

night:
  - one-of:
      - view: centre
      - tap: neighbour
---
id: night-steps-pick
name: Example
team: village
wake: 5

night:
  - pick: other-player
    as: rival
    seen-by: left-neighbour
    shown-to: seer
wins: {dead: rival}
---
id: night-steps-put-to-sleep
name: Example
team: village
wake: 5

night:
  - put-to-sleep: neighbour
---
id: night-steps-repeat
name: Example
team: village
wake: 5

night:
  - repeat:
      - view: other-player
        as: suspect
    times: 3
    until: {card: suspect, is: wolf}
    then: {reveal: suspect}
---
id: night-steps-reply
name: Example
team: village
wake: 5

night:
  - one-of:
      - reply: [calm, storm]
      - do: [{view: centre, as: omen}, {reply: {team-of: omen}}]
      - do: [{pick: neighbour, as: friend}, {reply: {player: friend}}]
narrator:
  - reply: [calm, storm]
    picked-by: chance
    weights: {calm: 3}
---
id: night-steps-reveal
name: Example
team: village
wake: 5

night:
  - reveal: centre
---
id: night-steps-rotate
name: Example
team: village
wake: 5

night:
  - rotate: centre-cards
  - rotate: others
    to: left
  - rotate: players
    to: right
---
id: night-steps-rouse
name: Example
team: village
wake: 5

night:
  - rouse: neighbour
    then:
      - may:
          - view: centre
---
id: night-steps-sleep
name: Example
team: village
wake: 5

night:
  - may:
      - view: centre
      - sleep
---
id: night-steps-swap
name: Example
team: village
wake: 5

night:
  - swap: [left-neighbour, right-neighbour]
    what: card
---
id: night-steps-self-swap-with-centre
name: Example
team: village
wake: 5

night:
  - self-swap-with-centre
---
id: night-steps-tap
name: Example
team: village
wake: 5

night:
  - tap: other-player
---
id: night-steps-tell
name: Example
team: village
wake: 5

night:
  - tell: you-are-being-followed
    to: other-player
---
id: night-steps-view
name: Example
team: village
wake: 5

night:
  - view: [other-player, centre]
  - view: self
    seen-by: neighbours
    shown-to: seer
  - view: self
    what: mark
---
id: night-steps-wish
name: Example
team: village
wake: 5

night:
  - wish: {view: centre-cards}
    granted: 25
---
id: keys-of-any-step-except
name: Example
team: village
wake: 5
night: {view: other-player, except: neighbours}
---
id: keys-of-any-step-as
name: Example
team: village
wake: 5
night: [{view: centre, as: loot}, {swap: [loot, self]}]
---
id: keys-of-any-step-among
name: Example
team: village
wake: 5
night: [{meet: wolf, as: pack}, {view: other-player, among: pack}]
---
id: keys-of-any-step-picked-by
name: Example
team: village
wake: 5
night: {view: other-player, picked-by: chance}
---
id: keys-of-any-step-known-to
name: Example
team: village
wake: 5
night: {swap: [centre, centre], picked-by: chance, known-to: nobody}
---
id: keys-of-any-step-label
name: Example
team: village
wake: 5
night: {one-of: [{label: spy, view: neighbour}, {label: nudge, tap: neighbour}]}
---
id: targets-other-player
name: Example
team: village
wake: 5
night: {view: other-player}
---
id: targets-any-player
name: Example
team: village
wake: 5
night: {reveal: any-player}
---
id: targets-neighbour
name: Example
team: village
wake: 5
night: {swap: [self, neighbour]}
---
id: targets-centre
name: Example
team: village
wake: 5
night: {swap: [centre, centre]}
---
id: targets-self
name: Example
team: village
wake: 5
night: {reveal: self}
---
id: targets-left-neighbour
name: Example
team: village
wake: 5
night: {view: left-neighbour}
---
id: targets-right-neighbour
name: Example
team: village
wake: 5
night: {tap: right-neighbour}
---
id: targets-neighbours
name: Example
team: village
wake: 5
night: {view: neighbours}
---
id: targets-others
name: Example
team: village
wake: 5
night: {rotate: others}
---
id: targets-players
name: Example
team: village
wake: 5
night: {learn: how-many, of: players, is: wolf}
---
id: targets-centre-cards
name: Example
team: village
wake: 5
night: {view: centre-cards}
---
id: targets-face-up
name: Example
team: village
wake: 5
night: {view: other-player, except: face-up}
---
id: targets-seats
name: Example
team: village
wake: 5
night: {view: other-player, among: {seats: even}}
---
id: targets-left
name: Example
team: village
wake: 5
night: {swap: {left: 2}}
---
id: targets-right
name: Example
team: village
wake: 5
night: {view: {right: 2}}
---
id: targets-each-side
name: Example
team: village
wake: 5
wins: {alive: {each-side: 2}}
---
id: targets-centre-1
name: Example
team: village
wake: 5
night: {view: centre-1}
---
id: targets-copied
name: Example
team: village
wake: 5
night: [{copy: other-player}, {tap: copied}]
---
id: night-groups-holding
name: Example
team: village
wake: 5
night: {meet: {holding: fear}}
---
id: night-groups-given
name: Example
team: village
wake: 5
night: {meet: {given: love}}
---
id: night-groups-team
name: Example
team: village
wake: 5
night: {meet: {team: werewolf}}
---
id: night-groups-neighbours-of
name: Example
team: village
wake: 5
night: {meet: {neighbours-of: wolf}}
---
id: night-groups-awake
name: Example
team: village
wake: 5
night: {meet: {awake: wolf}}
---
id: night-groups-visited
name: Example
team: village
wake: 5
night: {meet: {visited: self}}
---
id: night-groups-visited-by
name: Example
team: village
wake: 5
night: [{pick: neighbour, as: quarry}, {meet: {visited-by: quarry}}]
---
id: night-groups-viewed
name: Example
team: village
wake: 5
night: {meet: {viewed: wolf}}
---
id: night-groups-moved
name: Example
team: village
wake: 5
night: {meet: {moved: seer}}
---
id: night-groups-viewed-or-moved
name: Example
team: village
wake: 5
night: {meet: {viewed-or-moved: card, at: centre-cards}}
---
id: night-conditions-announced
name: Example
team: village
wake: 5

instruction: {roll: [clear, cloudy]}
night:
  - if: {announced: clear}
    then: {view: centre}
  - if: {announced: three, for: exposer}
    then: {view: self}
---
id: night-conditions-all
name: Example
team: village
wake: 5

night:
  - view: [self, left-neighbour]
  - if: {all: [{card: self, is: wolf}, {card: left-neighbour, is: wolf}]}
    then: {tap: left-neighbour}
---
id: night-conditions-any
name: Example
team: village
wake: 5

night:
  - view: self
  - if: {any: [{card: self, is: wolf}, {somebody: face-up}]}
    then: self-swap-with-centre
---
id: night-conditions-not
name: Example
team: village
wake: 5

night:
  - view: self
  - if: {not: {card: self, is: wolf}}
    then: {reveal: self}
---
id: night-conditions-card
name: Example
team: village
wake: 5

night:
  - view: centre
    as: find
  - if: {card: find, is: [wolf, tanner]}
    then: {reveal: find}
---
id: night-conditions-option
name: Example
team: village
wake: 5

night:
  - if: {option: lone-wolf}  # Players are told only what applies at their table.
    then: {view: centre}
---
id: night-conditions-somebody
name: Example
team: village
wake: 5

night:
  - learn: whether
    of: neighbours
    is: wolf
    as: beside
  - if: {somebody: beside, is: wolf}
    then: {view: neighbour}
---
id: night-conditions-nobody
name: Example
team: village
wake: 5

night:
  - meet: seer
    as: teacher
  - if: {nobody: teacher}
    then: {view: centre}
  - view: neighbours
    as: beside
  - if: {nobody: beside, is: wolf}
    then: {reveal: self}
---
id: night-conditions-in-deck
name: Example
team: village
wake: 5

night:
  - if: {in-deck: seer}
    then: {meet: seer}
---
id: night-conditions-table-of
name: Example
team: village
wake: 5

night:
  - if: {table-of: [3, 6]}
    then: {view: centre}
---
id: vote-steps-roll
name: Example
team: village
wake: 5

vote:
  - roll:
      heads: {vote-counts: 2}
      tails: {vote-counts: 0}
    weights: {heads: 3}
---
id: vote-steps-add-votes
name: Example
team: village
wake: 5

vote:
  - add-votes: -1
  - add-votes: 1
    to: voted-for
    per: voters
---
id: vote-steps-become
name: Example
team: village
wake: 5

vote:
  - if: {nobody: seer}
    then: {become: seer}
---
id: vote-steps-cannot-win
name: Example
team: village
wake: 5

vote:
  - cannot-win: voted-for
---
id: vote-steps-disarm
name: Example
team: village
wake: 5

vote:
  - disarm: voted-for
---
id: vote-steps-if
name: Example
team: village
wake: 5

vote:
  - if: {somebody: voters}
    then: {vote-counts: 2}
    else: {vote-counts: 0}
---
id: vote-steps-join
name: Example
team: village
wake: 5

vote:
  - if: {somebody: neighbours, is: wolf}
    then: {join: werewolf}
    else: {join: {team-of: voted-for}}
---
id: vote-steps-kill
name: Example
team: village
wake: 5

vote:
  - if: {dead: self}
    then:
      - kill: neighbours
        despite: protection
      - kill: voted-for
        by: vote
---
id: vote-steps-overrule
name: Example
team: village
wake: 5

vote:
  - if: {dead: self}
    then:
      - {overrule: neighbours, to: win}
      - {overrule: voters, to: lose}
    else:
      - {overrule: voted-for, to: opposite}
---
id: vote-steps-pick
name: Example
team: village
wake: 5

vote:
  - if: {dead: self}
    then:
      - pick: voters
        as: culprit
      - cannot-win: culprit
---
id: vote-steps-protect
name: Example
team: village
wake: 5

vote:
  - protect: left-neighbour
    from: everything
  - protect: self
    from: vote
---
id: vote-steps-redirect
name: Example
team: village
wake: 5

vote:
  - redirect: neighbours
    to: voted-for
---
id: vote-steps-spare
name: Example
team: village
wake: 5

vote:
  - if: {somebody: left-neighbour, is: {who: is-voted-out}}
    then:
      - spare: left-neighbour
      - kill: self
---
id: vote-steps-vote-counts
name: Example
team: village
wake: 5

vote:
  - vote-counts: 3
  - vote-counts: -1
    for: neighbours
---
id: vote-conditions-always
name: Example
team: village
wake: 5
wins: always
---
id: vote-conditions-announced
name: Example
team: village
wake: 5

instruction: {roll: [feast, famine]}
wins:
  - when: {announced: feast}
    if: {alive: players}
  - when: {announced: three, for: exposer}
    if: {dead: self}
---
id: vote-conditions-somebody
name: Example
team: village
wake: 5
wins: {somebody: voted-for, is: wolf}
---
id: vote-conditions-nobody
name: Example
team: village
wake: 5
wins: {nobody: voters, is: wolf}
---
id: vote-conditions-dead
name: Example
team: village
wake: 5
wins: {dead: neighbours, is: wolf}
---
id: vote-conditions-alive
name: Example
team: village
wake: 5

wins:
  - when: {somebody: seer}
    if: {alive: neighbours, is: seer}
  - if: {alive: self}
---
id: vote-conditions-all
name: Example
team: village
wake: 5
wins: {all: [{dead: wolf}, {dead: tanner}]}
---
id: vote-conditions-any
name: Example
team: village
wake: 5
wins: {any: [{dead: self}, {alive: players}]}
---
id: vote-conditions-not
name: Example
team: village
wake: 5
wins: {not: {dead: voted-for}}
---
id: vote-conditions-at-least
name: Example
team: village
wake: 5
wins: {at-least: 2, of: voters}
---
id: vote-conditions-evil-teams
name: Example
team: village
wake: 5
wins: {evil-teams: 2, among: voters}
---
id: vote-conditions-during
name: Example
team: village
wake: 5

vote:
  - if: {during: epic-battle}
    then: {protect: self}
---
id: vote-conditions-everybody
name: Example
team: village
wake: 5
wins: {everybody: wolf, is: voters}
---
id: vote-conditions-option
name: Example
team: village
wake: 5

wins:
  - when: {option: lone-wolf}
    if: {dead: others}
---
id: vote-conditions-table-of
name: Example
team: village
wake: 5

vote:
  - if: {table-of: [7, 10]}
    then: {vote-counts: 2}
---
id: vote-groups-voters
name: Example
team: village
wake: 5
vote: {cannot-win: voters}
---
id: vote-groups-voted-for
name: Example
team: village
wake: 5
wins: {dead: voted-for}
---
id: vote-groups-teammates
name: Example
team: village
wake: 5
wins: {alive: teammates}
---
id: vote-groups-holding
name: Example
team: village
wake: 5
wins: {dead: {holding: love}}
---
id: vote-groups-team
name: Example
team: village
wake: 5
wins: {dead: {team: werewolf}}
---
id: vote-groups-evil
name: Example
team: village
wake: 5
wins: {alive: {evil: any}}
---
id: vote-groups-who
name: Example
team: village
wake: 5
wins: {somebody: left-neighbour, is: {who: loses}}
---
id: vote-groups-neighbours-of
name: Example
team: village
wake: 5
wins: {dead: {neighbours-of: wolf}}
---
id: vote-groups-voters-for
name: Example
team: village
wake: 5
vote: {cannot-win: {voters-for: seer}}
---
id: vote-groups-voted-for-by
name: Example
team: village
wake: 5
vote: {protect: {voted-for-by: seer}}
---
id: vote-groups-teammates-of
name: Example
team: village
wake: 5
wins: {alive: {teammates-of: voted-for}}
---
id: vote-groups-dealt
name: Example
team: village
wake: 5
wins: {dead: {dealt: seer}}
---
id: vote-groups-ends-with
name: Example
team: village
wake: 5
wins: {dead: {ends-with: seer}}
---
id: vote-groups-visited
name: Example
team: village
wake: 5
wins: {nobody: {visited: self}}
---
id: vote-groups-visited-by
name: Example
team: village
wake: 5
wins: {alive: {visited-by: self}}
---
id: vote-groups-viewed
name: Example
team: village
wake: 5
vote: {kill: {viewed: tanner}}
---
id: vote-groups-moved
name: Example
team: village
wake: 5
wins: {somebody: {moved: wolf}}
---
id: vote-groups-viewed-or-moved
name: Example
team: village
wake: 5
vote: {cannot-win: {viewed-or-moved: card, at: self}}
---
id: vote-groups-team-in
name: Example
team: village
wake: 5
wins: {alive: {team-in: reply}}
---
id: vote-groups-among
name: Example
team: village
wake: 5
vote: {kill: {among: voters, is: wolf, except: neighbours}}
---
id: pacifists
kind: team
name: Pacifists
wins:
  - when: {somebody: wolf}
    if: {alive: {team: pacifists}}
  - if: {alive: players}
---
id: cabal
kind: team
name: Cabal
evil: juror
---
id: potion
kind: tokens
name: Potion
locks: [mark]
allows: looking
wake: dawn
night:
  - view: self
    what: potion
narration: If you have a potion, look at it now.
piles:
  potions: [wolfsbane, wolfs-blood, tonic, hemlock]
tokens:
  wolfsbane: {name: Wolfsbane, like: brand-of-the-villager}
  wolfs-blood: {name: Wolf's Blood, makes: werewolf, keeps: vote}
  tonic: {name: Tonic, manners: You must whisper., vote: {vote-counts: 2}}
  hemlock: {name: Hemlock, wins: {dead: self}}
---
id: veil
kind: tokens
name: Veil
locks: card
allows: moving
tokens:
  veil: {name: Veil}
---
id: curse
kind: tokens
name: Curse
secret: true
when: {in-deck: boulder}
wake: 12
instruction: {roll: [light, heavy]}
narrator:
  follow:
    heavy: {give: millstone, to: any-player, picked-by: chance}
tokens:
  millstone: {name: Millstone, anchored: true, addled: true}
---
id: more-artifacts
kind: tokens
extends: artifact
tokens:
  crown: {name: Crown, vote: {vote-counts: 2}}
---
id: dream
kind: tokens
name: Dream
starts-as: deep-sleep
tokens:
  deep-sleep: {name: Deep Sleep}
  vision:
    name: Vision
    wake: 12
    night: {view: centre}
    narration: You dream of a centre card. Look at one.
---
id: witch-hunt
kind: situation
name: Witch Hunt
when: {all: [{somebody: witch}, {somebody: hunter}]}
deaths: 2
wins: {village: {dead: witch}, evil: {alive: witch}}
---
id: truce
kind: situation
name: Truce
when: {at-least: 2, of: boulder}
goal:
  - when: {somebody: self, is: wolf}
    if: {alive: self}
  - if: {alive: players}
---
id: quick
kind: ruleset
name: Quick
extends: box
players: [3, 4]
centre: 2
roles: [werewolf, seer, robber, villager]
simultaneous: true
options:
  lone-wolf: false
  bold-seer: {default: true, text: The Seer turns a centre card face up.}
decks:
  quick:
    - [werewolf, werewolf, seer, robber, villager]
    - [werewolf, werewolf, seer, robber, villager, villager]
weights:
  exposer: {three: 0}
change:
  roles:
    seer:
      night:
        - if: {option: bold-seer}
          then: {reveal: centre}
          else: {view: centre}
  teams:
    werewolf: {name: Pack}
  tokens:
    shield: {name: Buckler}
  families:
    shield: {locks: card}
  situations:
    epic-battle: {deaths: 3}
