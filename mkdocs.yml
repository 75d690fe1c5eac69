site_name: onuw-rules
site_description: The rules of One Night Ultimate Werewolf, as a library. Unofficial.
copyright: Unofficial. The game belongs to Bézier Games.

# The built site needs no server and no network: open site/index.html.
use_directory_urls: false
theme:
  name: null
  custom_dir: onuw_rules/website/theme
hooks: [onuw_rules/website/hooks.py, docs/hooks.py]
extra:
  apart: For developers
exclude_docs: |
  /hooks.py
  /playground/
  __pycache__/
watch: [roles]
markdown_extensions:
  - codehilite: {guess_lang: false}
validation:
  anchors: warn
  omitted_files: warn

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            show_attribute_values: false
            show_if_no_docstring: true
            filters: ["!^_"]
            inherited_members: true
            members_order: source
            group_by_category: false
            separate_signature: true
            show_signature_annotations: true
            signature_crossrefs: true
            line_length: 88

# docs/hooks.py makes the pages under rules/. The gallery and the boxes lead to these.
not_in_nav: |
  /rules/roles/
  /rules/meetings/
nav:
  - Home: index.md
  - Learn:
      - how-to-play.md
      - mix-ups.md
      - later-boxes.md
  - The roles:
      - All the roles: rules/index.md
      - Base: rules/boxes/base.md
      - Daybreak: rules/boxes/daybreak.md
      - Vampire: rules/boxes/vampire.md
      - Alien: rules/boxes/alien.md
      - Super Villains: rules/boxes/villains.md
      - Bonus: rules/boxes/bonus.md
      - rules/meetings.md
  - The rules:
      - rules/wake-order.md
      - rules/tokens.md
      - rules/who-wins.md
      - rules/editions.md
      - rules/rulings.md
  - Play:
      - playground.md
      - rooms.md
      - bots.md
      - game-files.md
      - deduction.md
      - languages.md
  - Invent:
      - house-roles.md
      - gallery.md
      - rules/language.md
  - For developers:
      - python.md
      - reference.md
      - front-end.md
      - beyond-python.md
      - research.md
      - translating.md
      - promises.md
      - architecture.md
      - how-deduction-works.md
      - speed.md
