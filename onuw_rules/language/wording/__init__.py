"""From rules to messages. It settles what is said and in which order, and `text` has the words."""
