"""Rooms: a phone each, and the app runs the night. It uses the public API, and holds no rule.

`room`, `round` and `settings` are immutable values, and `seating` and `moves` turn one room into
the next. `screens` says what a phone is told. `hall`, `live` and `audience` add connections, clocks
and the `store`.
"""
