name: Empath
pronoun: she
team: village
wake: 10E
instruction:
  roll:
    everyone: &question {roll: [trust, suspect, bluff, quiet]}
    even: *question
    odd: *question
narrator:
  - follow:
      trust: {remark: "The question is: whom do you trust most?"}
      suspect: {remark: "The question is: who looks the most suspicious tonight?"}
      bluff: {remark: "The question is: who is the best liar at this table?"}
      quiet: {remark: "The question is: who will say the least tomorrow?"}
  - follow:
      everyone: {rouse: players, then: &answer {pick: other-player, shown-to: empath}}
      even: {rouse: {seats: even}, then: *answer}
      odd: {rouse: {seats: odd}, then: *answer}
notes:
  - >-
    The instructions and their odds are second-hand, from programs by fans. The rest follows a fan's
    transcript of the rule book.
rulings:
  - text: >-
      The questions are this project's own. The players answer wherever her card lies, and a copier
      of her watches beside her.
