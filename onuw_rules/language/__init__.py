"""The role language: from the bytes of YAML files to a checked, frozen `Rulebook`."""
