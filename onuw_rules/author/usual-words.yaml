# Words that every catalogue has, beyond those that the official rules show.

# What house roles often call a player, with `as`.
- [target, victim, suspect, friend, enemy, partner, ward, rival, heir]
# What chance often gives.
- [heads, tails]
# What somebody may have misspelt, in "Unknown role".
- [role, card, player, place, token, team, ruleset, option]
