# What a host has sent to the players.
hosting.dusk: Look at your card.
hosting.call: "{called}, wake up."
hosting.day: It is day. Talk, and vote.
hosting.after: The votes are in, and somebody has a last choice.
hosting.held: "Your choice, unless you change it: {choice}."
hosting.timed-out: "Time ran out, so your answer was: {choice}."
hosting.timed-out-in-public: "Time ran out for {player}, so their answer was: {choice}."
hosting.too-late: That prompt is no longer open.
