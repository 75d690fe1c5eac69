# English only.
saves.newer: This save has format {format}, which is newer. Upgrade onuw-rules.
saves.of-a-host: This is the save of a host, not of a game. Open it with Host.from_json.
saves.of-a-game: This is the save of a game, not of a host. Open it with Game.from_json.
saves.not-text: "This save is damaged: it is not JSON text of at most 16 MB. Use an untouched copy."
saves.not-json: >-
  This save is damaged: it is not valid JSON, and may have been cut short. Use an untouched copy.
saves.no-format: "This save is damaged: it has no format version. Use an untouched copy."
saves.wrong-shape: >-
  This save is damaged: its keys or values are not those of a saved game. Use an untouched copy.
saves.wrong-checksum: >-
  This save is damaged: its checksum does not match, so it was changed after it was saved. Use an
  untouched copy.
saves.mismatched: "This save is damaged: its lists do not fit together. Use an untouched copy."
saves.refused: "This save is damaged: the rules refuse it ({faults}). Use an untouched copy."
