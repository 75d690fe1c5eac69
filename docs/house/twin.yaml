name: Twin
team: village
wake: 4A
together: true
night:
  - meet: twin
vote:
  - if: {dead: twin}
    then:
      - kill: self
narration: Find your twin. Whatever happens tomorrow, it happens to you both.
