"""From bytes to values that remember their lines. It knows YAML, and nothing of the game."""
