name: Oracle
pronoun: she
team: village
wake: -9
when-copied: never
instruction:
  roll:
    join-werewolves: []
    join-vampires: []
    join-aliens: []
    aliens-exchange: []
    swap-centre: []
    view-centre: {roll: [one, two, three]}
    even-or-odd: []
    view-player: []
    number: {roll: [right, wrong], weights: {wrong: 9}}
  weights: {join-werewolves: 15, join-vampires: 15, join-aliens: 15, aliens-exchange: 10,
            swap-centre: 10, view-centre: 10, even-or-odd: 10, view-player: 10, number: 5}
  only-if:
    join-werewolves: {in-deck: wolf}
    join-vampires: {in-deck: vampire}
    join-aliens: {in-deck: alien}
    aliens-exchange: {in-deck: alien}
night:
  follow:
    join-werewolves:
      - remark: Would you like to join the wolves? You would not wake with them.
      - {if: {in-deck: wolf}, then: {wish: {become: werewolf}, granted: 70}}
    join-vampires:
      - remark: Would you like to join the vampires? You would not wake with them.
      - {if: {in-deck: vampire}, then: {wish: {become: vampire}, granted: 70}}
    join-aliens:
      - remark: Would you like to join the aliens? You would not wake with them.
      - {if: {in-deck: alien}, then: {wish: {become: alien}, granted: 70}}
    aliens-exchange: {wish: {remark: have the aliens pass their cards on}, granted: 70}
    swap-centre: {wish: self-swap-with-centre, granted: 70}
    view-centre:
      follow:
        one: {wish: {view: centre}, granted: 70}
        two: {wish: {view: [centre, centre]}, granted: 70}
        three: {wish: {view: [centre, centre, centre]}, granted: 70}
    even-or-odd:
      - remark: Is your seat's number even or odd? You may lie.
      - reply: [even, odd]
    view-player:
      - {view: other-player, as: seen}
      - reply: {player: seen}
    number:
      - remark: Think of a number from 1 to 10.
      - follow:
          right:
            - remark: That is the right one!
            - {announce: who-woke, of: others, to: self}
            - {announce: where-they-pointed, of: others, to: self}
          wrong:
            - remark: >-
                That is the wrong one, so it is a Hunt. Whoever ends with the Oracle card wins by
                living, and all others by that player's death. If nobody holds it, all win if nobody
                dies.
narrator:  # These replies stand in for hers if she lies in the centre.
  follow:
    join-werewolves: &any-wish
      {reply: ["no", granted, refused], picked-by: chance, weights: {"no": 10, granted: 7, refused: 3}}
    join-vampires: *any-wish
    join-aliens: *any-wish
    aliens-exchange: *any-wish
    swap-centre: *any-wish
    view-centre: *any-wish
    even-or-odd: {reply: [even, odd], picked-by: chance}
    view-player:
      - {pick: any-player, picked-by: chance, as: anyone}
      - reply: {player: anyone}
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
  - Her reply to a wish is "no", "granted" or "refused".
rulings:
  - text: A yes is refused 30% of the time. A change belongs to her card, which wakes no more.
  - text: An instruction that a game fixes for the aliens stands, whatever she was granted.
  - text: A copier of her takes no turn.
    to-change: |
      change:
        roles:
          oracle: {when-copied: at-once}
  - text: >-
      No guess at a hidden number beats another, so she is not asked for hers: it is right once in
      ten. What she then watches is told to her at dawn.
