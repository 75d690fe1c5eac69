"""From YAML to a checked `Rulebook`. Each word of the language is one module in `words/`."""
