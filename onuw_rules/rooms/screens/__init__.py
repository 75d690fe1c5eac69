"""Every frame that a phone is sent. Only those of `private` can hold a secret of the game."""
