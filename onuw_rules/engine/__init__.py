"""The interpreter: the table, the instructions, one loop for the night, and the vote.

It is pure. It runs a compiled `Plan`, and never sees a file or a word of the language.
"""
