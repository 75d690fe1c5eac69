kind: ruleset
name: The box, all at once
extends: box
simultaneous: true
