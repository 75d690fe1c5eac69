"""The search, which counts every night that fits.

It never lists deals. It takes the night's slots in order, through the same loop as play, and keeps
two things undecided for as long as it can:

- which role each card has: only a set of candidates, whose deals `deals` counts in one go;
- which way a blind swap went: a `Mixture` of shuffles, split only when somebody looks.
"""
