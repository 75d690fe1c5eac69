name: Gambler
team: village
wake: 8B
night:
  - one-of:
      - label: stick
        view: self
      - label: twist
        do:
          - self-swap-with-centre
          - reveal: self
