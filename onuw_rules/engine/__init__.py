"""The interpreter. It is pure, and knows seats and places by number, never by name.

A place is an index: the seats first, then the centre. A card is known by the place that it was
dealt to. A set of places or of cards is an int with one bit for each.
"""
