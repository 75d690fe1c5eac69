kind: ruleset
name: The club
extends: box
simultaneous: true
options: {abstain: true}
change:
  roles:
    doppelganger: {wake: 1}
