kind: tokens
name: Artifact
wake: dawn
night:
  - view: self
    what: artifact
piles:
  artifacts:
    - claw-of-the-werewolf
    - brand-of-the-villager
    - cudgel-of-the-tanner
    - void-of-nothingness
    - mask-of-muting
    - shroud-of-shame
tokens:
  claw-of-the-werewolf: {name: Claw of the Werewolf, makes: werewolf}
  brand-of-the-villager: {name: Brand of the Villager, makes: villager}
  cudgel-of-the-tanner: {name: Cudgel of the Tanner, makes: tanner}
  void-of-nothingness: {name: Void of Nothingness}
  mask-of-muting: {name: Mask of Muting, manners: You may not speak.}
  shroud-of-shame: {name: Shroud of Shame, manners: You must face away.}
  # The bonus artifacts are in the pile only on request.
  bow-of-the-hunter: {name: Bow of the Hunter, makes: hunter}
  cloak-of-the-prince: {name: Cloak of the Prince, makes: prince}
  sword-of-the-bodyguard: {name: Sword of the Bodyguard, makes: bodyguard}
  mist-of-the-vampire: {name: Mist of the Vampire, makes: vampire}
  dagger-of-the-traitor: {name: Dagger of the Traitor, like: traitor}
