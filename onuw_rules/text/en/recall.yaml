# What a player is asked, as they tell a story. The form `more` follows a first answer.
recall.card: Which card do you say that you were dealt?
recall.saw: You looked at {held}. Which card did you see?
recall.saw-token: You looked at {held}. Which one did you see?
recall.met: You looked for {sought}. Name one whom you found, or pass.
recall.met/more: You looked for {sought}. Name another whom you found, or pass.
recall.drawn: What did chance give you?
recall.answer: Which answer did you get?
recall.roles: Name a card that was in the answer, or pass.
recall.roles/more: Name another card that was in the answer, or pass.
recall.places: Name a place that was in the answer, or pass.
recall.places/more: Name another place that was in the answer, or pass.
recall.tapped: Name a player who tapped you, or pass.
recall.tapped/more: Name another player who tapped you, or pass.
recall.told: Name a word that you were told, or pass.
recall.told/more: Name another word that you were told, or pass.

# English only.
recall.some-answers: a list of choices
