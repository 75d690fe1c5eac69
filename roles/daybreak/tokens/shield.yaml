kind: tokens
name: Shield
locks: [card, artifact]
tokens:
  shield: {name: Shield}
