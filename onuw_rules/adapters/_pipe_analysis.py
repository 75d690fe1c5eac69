"""The pipe's methods for claims, deduction, bots and simulation."""

from typing import Any, TypedDict

from onuw_rules import Claim, ClaimBuilder, Game, TalkingBot, deduce, sample, simulate
from onuw_rules.adapters._jsonrpc import bad_param
from onuw_rules.adapters._pipe_desk import MethodGroup, OpenedDict, Options, Seed, given
from onuw_rules.text import message
from onuw_rules.types import DeductionDict, PromptDict, SimulationDict

Claims = dict[str, dict[str, object]] | None


class SpeechDict(TypedDict):
    """A claim, with the keys of a claims file, and as its speaker would say it."""

    claim: dict[str, Any]
    text: str


class ClaimInTheMakingDict(TypedDict):
    """One of the two is null."""

    prompt: PromptDict | None
    speech: SpeechDict | None


class Analysis(MethodGroup):
    def deduce(
        self,
        players: list[str] | None = None,
        claims: Claims = None,
        deck: list[str] | str | None = None,
        trust: str | None = None,
        budget: int | None = None,
        seed: Seed = None,
        game: int | None = None,
        player: str | None = None,
        ruleset: str | None = None,
        options: Options = None,
        bluff: float | None = None,
        announced: dict[str, list[str]] | None = None,
        suppose: list[dict[str, object]] | None = None,
    ) -> DeductionDict:
        """The odds, given some claims: for some `players`, or for one `player` of a `game`."""
        more = given(deck=deck, trust=trust, budget=budget, seed=seed)
        more |= given(bluff=bluff, announced=announced, suppose=suppose)
        if players is not None and game is None and player is None:
            rules = self._desk.rules.variant(ruleset, options)
            return deduce(players, claims, rules=rules, **more).to_dict()
        of_a_table = given(players=players, ruleset=ruleset, options=options)
        if game is None or player is None or of_a_table:
            raise bad_param("players", message("pipe.table-or-view"))
        return deduce(self._desk.view(game, player), claims, **more).to_dict()

    def sample(
        self,
        game: int,
        player: str,
        games: int | None = None,
        claims: Claims = None,
        trust: str | None = None,
        seed: Seed = None,
        bluff: float | None = None,
    ) -> list[OpenedDict]:
        """Open some games that a player cannot tell from this one."""
        self._desk.make_room(games or 1)
        more = given(games=games, claims=claims, trust=trust, seed=seed, bluff=bluff)
        return [self._desk.open(each) for each in sample(self._desk.view(game, player), **more)]

    def claim(self, game: int, player: str, claim: dict[str, object] | None = None) -> SpeechDict:
        """A claim with its words. Without one, it is the player's true claim."""
        view = self._desk.view(game, player)
        said = Claim.of(view) if claim is None else Claim.from_dict(claim)
        return _speech(said, self._desk.game(game), view.player)

    def build_claim(
        self, game: int, player: str, answers: list[list[str]] | None = None
    ) -> ClaimInTheMakingDict:
        """The next prompt of a player's story, true or false, after some answers; or the claim."""
        view = self._desk.view(game, player)
        builder = ClaimBuilder.begin(view, answers or ())
        prompt, claim = builder.prompt, builder.claim
        return {
            "prompt": prompt.to_dict() if prompt else None,
            "speech": _speech(claim, self._desk.game(game), view.player) if claim else None,
        }

    def bot_claim(
        self, game: int, player: str, claims: Claims = None, seed: Seed = None
    ) -> SpeechDict | None:
        """What a talking bot would say in a player's seat, if anything."""
        view = self._desk.view(game, player)
        said = TalkingBot(seed).claim(view, _heard(claims))
        return None if said is None else _speech(said, self._desk.game(game), view.player)

    def bot_choice(
        self, game: int, player: str, claims: Claims = None, seed: Seed = None
    ) -> list[str]:
        """What a talking bot would answer to a player's prompt."""
        return list(TalkingBot(seed).choose(self._desk.view(game, player), _heard(claims)))

    def simulate(
        self,
        players: int,
        games: int | None = None,
        deck: list[str] | str | None = None,
        seed: int | None = None,
        ruleset: str | None = None,
        options: Options = None,
    ) -> SimulationDict:
        """A deck's win rates, between random bots."""
        rules = self._desk.rules.variant(ruleset, options)
        return simulate(players, rules=rules, **given(games=games, deck=deck, seed=seed)).to_dict()


def _speech(claim: Claim, game: Game, speaker: str) -> SpeechDict:
    text = claim.text(game.rules, names=game.names, speaker=speaker)
    return {"claim": claim.to_dict(), "text": text}


def _heard(claims: Claims) -> dict[str, Claim]:
    return {player: Claim.from_dict(claim) for player, claim in (claims or {}).items()}
