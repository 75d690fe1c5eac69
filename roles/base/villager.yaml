name: Villager
team: village
