# English only.
# The playground.
playground.too-long: The text has {letters} letters, and the playground takes {most} at most.
playground.the-reply: "{role}: the reply is {reply}."
playground.tap: Use the screen.
playground.drawn: "{Word}"
playground.drawn/granted: Granted. Do it now.
playground.ask: Ask
playground.draw: Draw
playground.too-many-cards: The deck has {held} of the {role}, and {shown} are on the table.
playground.new: New
playground.new-role: A short example
playground.fans: By fans
playground.copy-of: My {role}
