kind: tokens
name: Hex
tokens:
  hex:
    name: Hex
    vote:
      - vote-counts: 0
