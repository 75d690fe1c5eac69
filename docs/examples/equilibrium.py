"""An equilibrium of the three-player game, as an OpenSpiel policy."""

from open_spiel.python.policy import Policy


class Equilibrium(Policy):
    """The Robber robs either wolf and votes for that player. The wolves vote for each other."""

    def __init__(self, game):
        super().__init__(game, [0, 1, 2])

    def action_probabilities(self, state, player_id=None):
        view = state.game.view(state.game.prompts[0].player)
        known = {event.kind: event.data for event in view.events}
        if view.dealt == "werewolf":
            targets = known["met"]["players"]
        elif "swapped" in known:
            targets = known["chose"]["choice"]
        else:  # The Robber at night, or by day if he has strayed and robbed nobody.
            targets = [player for player in view.players if player != view.player]
        return {
            action: (state.action_to_string(action) in targets) / len(targets)
            for action in state.legal_actions()
        }
