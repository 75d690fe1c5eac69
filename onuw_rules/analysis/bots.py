"""Players that are programs. Like people, they know only their view and what has been said."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from onuw_rules.analysis.lying import feels_honest, lie
from onuw_rules.analysis.voting import vote
from onuw_rules.deduction.answers import given_claims
from onuw_rules.errors import RulesError
from onuw_rules.game.arguments import seeded
from onuw_rules.game.claims import Claim
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.view import View, given_view
from onuw_rules.spelling import PASS
from onuw_rules.text import message


class Bot(Protocol):
    """What `simulate` needs of a player. `claims` holds what each player has said so far."""

    def choose(self, view: View, claims: Mapping[str, Claim]) -> Sequence[str]:
        """Answer `view.prompt`, whatever its kind. Returns the words of a choice."""

    def claim(self, view: View, claims: Mapping[str, Claim]) -> Claim | None:
        """Speak, once by day. Returns a claim, or None to keep silent."""


class RandomBot:
    """Takes any option at even odds, and says nothing."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = seeded(seed)

    def choose(self, view: View, claims: Mapping[str, Claim]) -> Sequence[str]:
        """Answer `view.prompt` by lot. Returns one of its options."""
        return self._random.choice(_prompt(view).options)

    def claim(self, view: View, claims: Mapping[str, Claim]) -> Claim | None:
        """Keep silent. Returns None."""
        return None


class TalkingBot:
    """Tells the truth unless it has reason to lie, and votes from deduction."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = seeded(seed)

    def choose(self, view: View, claims: Mapping[str, Claim]) -> Sequence[str]:
        """Vote from deduction, and choose all else by lot. Returns one of the prompt's options."""
        prompt = _prompt(view)
        if prompt.kind == "vote":
            return vote(view, given_claims(claims), self._random)
        return self._random.choice([each for each in prompt.options if each != (PASS,)])

    def claim(self, view: View, claims: Mapping[str, Claim]) -> Claim | None:
        """Speak by day. Returns the true story, or a bluff if there is reason to lie."""
        if feels_honest(given_view(view)):
            return Claim.of(view)
        return lie(view, given_claims(claims), self._random)


def _prompt(view: View) -> Prompt:
    prompt = given_view(view).prompt
    if prompt is None:
        raise RulesError("no-prompt", message("refusals.no-prompt", player=view.player))
    return prompt
