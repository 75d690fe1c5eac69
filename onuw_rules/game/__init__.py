"""The engine in the game's own words: rules, games, prompts, views and outcomes."""
