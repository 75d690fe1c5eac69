name: Marksman
pronoun: he
team: village
wake: 5D
when-copied: after
night:
  - may:
      - view: any-player
        as: first
  - may:
      - view: any-player
        what: mark
        except: first
