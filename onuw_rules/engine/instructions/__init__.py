"""The instructions that words are built from.

`choices` and `control` give a night its shape. The rest act, and each stands beside its facts.
"""
