"""From a rulebook and a deck to the `Plan` that the engine runs. It is done once for a deck."""
