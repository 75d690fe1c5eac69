# Her options depend on where the face-up cards lie.
name: Owl
team: village
wake: 12
night:
  - may:
      - view: other-player
        except: face-up
