"""One seat as a Gymnasium environment. `others` picks an action for any other seat."""

import gymnasium


class OneSeat(gymnasium.Env):
    def __init__(self, table, agent, others):
        self.table, self.agent, self.others = table, agent, others
        self.observation_space = table.observation_space(agent)
        self.action_space = table.action_space(agent)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        self.wait_for_turn()
        return self.table.observe(self.agent), {}

    def step(self, action):
        self.table.step(action)
        self.wait_for_turn()
        reward, over = self.table.rewards[self.agent], self.table.terminations[self.agent]
        return self.table.observe(self.agent), reward, over, False, {}

    def wait_for_turn(self):
        table = self.table
        while table.agent_selection != self.agent and not table.terminations[self.agent]:
            table.step(self.others(table.observe(table.agent_selection)))
