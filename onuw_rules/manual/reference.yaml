# The words of the language reference that no word's module has: introductions, and examples.
# Each of the `examples` is loaded as a role, below this heading. Each of the `files` is whole.
heading: |
  name: Example
  team: village
  wake: 5
# What a word's own example may speak of, as `$role` and so on. So no word names an official id.
cast:
  role: seer
  other_role: robber
  lone_role: tanner
  tagged_role: werewolf
  tag: wolf
  team: werewolf
  token: shield
  family: mark
  pile: artifacts
  situation: epic-battle
  option: lone-wolf
  announcer: exposer
  label: three
text: |
  A rule file is YAML, and its name without `.yaml` is its id. A file may also hold several
  declarations between lines of `---`, each known by its `id` or else by its `name`. Ids and keywords may be typed in any
  letter case. An unknown key is a fault. A list of one may stand without its brackets. A ruleset's
  `roles` and `decks` take any name of a role. Everywhere else in a rule file, write its id.

  Every example here is loaded when the page is made, and the sentence below it is the one that
  players would be shown. [The JSON Schema](schema.json) describes the same words to an editor.
sections:
  roles:
    kind: role
    text: >
      A role needs a `name` and a `team`. Every kind of file may have an `id`, an `author`, `notes`,
      `rulings` and `translations`.
    files:
      night-nurse: |
        kind: role
        id: night-nurse
        name: Night Nurse
        author: The Tuesday table
        picture: nurse.png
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
      grey-wolf: |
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
      town-crier: |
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
      juror: |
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
      boulder: |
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
      quack: |
        name: Quack
        team: village
        dealt-as: seer
        addled: true
      duellist: |
        name: Duellist
        team: village
        day: {pick: other-player, as: foe}
        vote: {kill: foe}
      highwayman: |
        name: Highwayman
        pronoun: he
        like: robber
        when-copied: at-once
        vote:
          - vote-counts: 0
  night steps:
    text: |
      These go under `night`, `jointly`, `narrator` and `day`. A step that picks is one prompt, and its places must all
      differ. A step is skipped if it has no legal choice, or if it uses a name that a skipped step
      would have bound; to `somebody` and `nobody` alone, such a name stands for nobody.
      A card under a lock, such as the shield, is never a target.
  keys of any step:
    text: >
      `except`, `among` and `picked-by` go with a step that picks, and `as` with one that points at
      places or meets. A name belongs to the card, so at the vote it serves whoever ends with that
      card. With `known-to: nobody` the player learns nothing of the step, and its name may be used
      only by `learn: which-roles`, by `announce`, and at the vote.
    examples:
      except: "night: {view: other-player, except: neighbours}"
      as: "night: [{view: centre, as: loot}, {swap: [loot, self]}]"
      among: "night: [{meet: wolf, as: pack}, {view: other-player, among: pack}]"
      picked-by: "night: {view: other-player, picked-by: chance}"
      known-to: "night: {swap: [centre, centre], picked-by: chance, known-to: nobody}"
      label: "night: {one-of: [{label: spy, view: neighbour}, {label: nudge, tap: neighbour}]}"
  targets:
    text: >
      The first four are picked by the player. A name from `as` is a target too. Those that go by
      seat are written as pairs, and serve at the vote as well. To narrow one pick
      of several, write it as `{target: other-player, among: pack}`, or with `except`.
    examples:
      other-player: "night: {view: other-player}"
      any-player: "night: {reveal: any-player}"
      neighbour: "night: {swap: [self, neighbour]}"
      centre: "night: {swap: [centre, centre]}"
      self: "night: {reveal: self}"
      left-neighbour: "night: {view: left-neighbour}"
      right-neighbour: "night: {tap: right-neighbour}"
      neighbours: "night: {view: neighbours}"
      others: "night: {rotate: others}"
      players: "night: {learn: how-many, of: players, is: wolf}"
      centre-cards: "night: {view: centre-cards}"
      face-up: "night: {view: other-player, except: face-up}"
      seats: "night: {view: other-player, among: {seats: even}}"
      left: "night: {swap: {left: 2}}"
      right: "night: {view: {right: 2}}"
      each-side: "wins: {alive: {each-side: 2}}"
      centre-1: "night: {view: centre-1}"
      copied: "night: [{copy: other-player}, {tap: copied}]"
  night groups:
    text: >
      `meet` takes roles, tags and these. It goes by what each player was dealt or copied, and not
      by the card in front of them. A player has visited another once any of their steps has pointed
      at that player, their card or their token.
    examples:
      holding: "night: {meet: {holding: fear}}"
      given: "night: {meet: {given: love}}"
      team: "night: {meet: {team: werewolf}}"
      neighbours-of: "night: {meet: {neighbours-of: wolf}}"
      awake: "night: {meet: {awake: wolf}}"
      visited: "night: {meet: {visited: self}}"
      visited-by: "night: [{pick: neighbour, as: quarry}, {meet: {visited-by: quarry}}]"
      viewed: "night: {meet: {viewed: wolf}}"
      moved: "night: {meet: {moved: seer}}"
      viewed-or-moved: "night: {meet: {viewed-or-moved: card, at: centre-cards}}"
  night conditions:
    text: >
      These follow `if` at night, and may test only what the player knows. Several in one mapping
      must all hold. One that has a second key goes in a list under `all` instead.
  vote steps:
    text: |
      These go under `vote`, and are taken by whoever ends with the card or token. Each verb has
      its moment, so their order matters only in that a `pick` comes before any use of its name.

      | Moment | Steps |
      |---|---|
      | 1 | `disarm`, then `become`, then `join`. Situations are then settled |
      | 2 | `vote-counts`, `add-votes`, `redirect` and `protect`. The votes are then counted |
      | 3 | `spare` |
      | 4 | `kill` until nobody else dies, then one `pick`, and so on. Goals are then judged |
      | 5 | `overrule`, then `cannot-win` |

      `become` and `join` wait until their condition can be known: for the situations, or for the
      deaths. A pick by chance is made before all of these, unless it has to wait too. A result
      may depend on others' results. If it comes to depend on itself and never settles, it is a loss.
  vote conditions:
    text: |
      These follow `if` at the vote, and make up `wins`. Several in one mapping must all hold.
      One that has a second key, as `at-least` has, goes in a list under `all` instead.
      `wins` is one condition, or a list of lines with `when` and `if`, of which the first that
      applies decides. A token's lines come first, then the role's, and then its team's.
  vote groups:
    text: >
      A group at the vote is a role, a tag, a name from the night, a target that is not picked, one
      of these, or a list of them. It goes by what each player ends as, except in `dealt` and `ends-with`.
    examples:
      voters: "vote: {cannot-win: voters}"
      voted-for: "wins: {dead: voted-for}"
      teammates: "wins: {alive: teammates}"
      holding: "wins: {dead: {holding: love}}"
      team: "wins: {dead: {team: werewolf}}"
      evil: "wins: {alive: {evil: any}}"
      who: "wins: {somebody: left-neighbour, is: {who: loses}}"
      neighbours-of: "wins: {dead: {neighbours-of: wolf}}"
      voters-for: "vote: {cannot-win: {voters-for: seer}}"
      voted-for-by: "vote: {protect: {voted-for-by: seer}}"
      teammates-of: "wins: {alive: {teammates-of: voted-for}}"
      dealt: "wins: {dead: {dealt: seer}}"
      ends-with: "wins: {dead: {ends-with: seer}}"
      visited: "wins: {nobody: {visited: self}}"
      visited-by: "wins: {alive: {visited-by: self}}"
      viewed: "vote: {kill: {viewed: tanner}}"
      moved: "wins: {somebody: {moved: wolf}}"
      viewed-or-moved: "vote: {cannot-win: {viewed-or-moved: card, at: self}}"
      team-in: "wins: {alive: {team-in: reply}}"
      among: "vote: {kill: {among: voters, is: wolf, except: neighbours}}"
  teams:
    kind: team
    text: "A team that several roles share. For one role alone, `team: own` is shorter."
    files:
      pacifists: |
        kind: team
        name: Pacifists
        wins:
          - when: {somebody: wolf}
            if: {alive: {team: pacifists}}
          - if: {alive: players}
      cabal: |
        kind: team
        name: Cabal
        evil: juror

  families of tokens:
    kind: tokens
    text: A token stays with its seat when cards move. A role places one with `give`.
    files:
      potion: |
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
          hemlock: {name: Hemlock, picture: hemlock.png, wins: {dead: self}}
      veil: |
        kind: tokens
        name: Veil
        locks: card
        allows: moving
        tokens:
          veil: {name: Veil}
      curse: |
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
      more-artifacts: |
        kind: tokens
        extends: artifact
        tokens:
          crown: {name: Crown, vote: {vote-counts: 2}}
      dream: |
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
  situations:
    kind: situation
    text: >
      Something that may hold at the vote, for `during` to ask about. It belongs to no player, so
      a group such as `others` or `voters` is taken from the first seat, and `onuw check` warns.
    files:
      witch-hunt: |
        kind: situation
        name: Witch Hunt
        when: {all: [{somebody: witch}, {somebody: hunter}]}
        deaths: 2
        wins: {village: {dead: witch}, evil: {alive: witch}}
      truce: |
        kind: situation
        name: Truce
        when: {at-least: 2, of: boulder}
        goal:
          - when: {somebody: self, is: wolf}
            if: {alive: self}
          - if: {alive: players}
  rulesets:
    kind: ruleset
    text: >
      A ruleset is the one place in which an official file can be changed. Each key under `change`
      replaces that key whole. So a team whose `wins` is given there has just those lines, with
      none from a situation and no role's `death-stops`.
    files:
      quick: |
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
