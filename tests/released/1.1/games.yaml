# Each key that game files gained in 1.1. The house roles are those of pack.yaml.
deal: {u1: rascal, u2: werewolf, u3: seer}
names: {u1: Ada, u2: Ben, u3: Cleo}
centre: [villager, robber, tanner]
announced: {rascal: [rob, neighbour]}
night: {u1: u2, u3: centre-1 centre-2}
votes: {u1: u2, u2: u1, u3: u1}
expect: {final: {u1: werewolf, u2: rascal}, dead: [u1], winners: [u2, u3]}
---
final: {Ada: doppelganger, Ben: werewolf, Cleo: seer, Dev: hunter}
became: {Ada: minion}
tokens: {Cleo: [love], Dev: [love]}
votes: {Ada: Cleo, Ben: Cleo, Cleo: Ben, Dev: Ada}
expect: {dead: [Ada, Cleo, Dev], winners: [Ada, Ben]}
---
deal: {Ada: duellist, Ben: werewolf, Cleo: keys-of-any-step-picked-by, Dev: vote-steps-pick}
centre: [villager, villager, villager]
seed: 11
chance: {Cleo: Ben}
day: {Ada: Ben}
votes: {Ada: Dev, Ben: Dev, Cleo: Dev, Dev: Ada}
after: {Dev: Cleo}
expect: {saw: {Cleo: [[Ben, werewolf]]}, dead: [Ben, Dev], winners: [Ada, Dev]}
