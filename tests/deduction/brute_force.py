"""The model of deduction, by playing every night through the public API. It is the reference."""

from collections import Counter, defaultdict
from functools import partial
from itertools import combinations, permutations
from typing import NamedTuple

from attrs import evolve

from onuw_rules import Claim, Game, View
from onuw_rules.game import dealing
from onuw_rules.game.game import start
from onuw_rules.game.luck import Luck, Undrawn

PARTS = ("chose", "saw", "met", "saw_tokens", "learnt", "tapped", "told")


class TooMany(Exception):
    pass


class Night(NamedTuple):
    weight: float
    game: Game
    report: dict
    views: dict
    stories: dict
    teams: dict


def acted(game, player, option, luck):
    return evolve(game, luck=luck).act(player, option)


class Asking(Luck):
    """It asks even for a draw with one outcome, or the next draw's words might be taken for it."""

    def draw(self, seating, drawer, nth, chances):
        if not self.of(drawer):
            raise Undrawn(seating, drawer, chances)
        return super().draw(seating, drawer, nth, chances)


ASKING = Asking()


def by_every_chance(step, luck=ASKING):
    """Each game that a step can give, with its odds. A game with no seed asks for each draw."""
    try:
        yield step(luck), 1
    except Undrawn as undrawn:
        chances = undrawn.chances
        for words, weight in zip(undrawn.spelled, chances.weights, strict=True):
            fixed = luck.with_more(undrawn.drawer, words)
            for game, odds in by_every_chance(step, fixed) if weight else ():
                yield game, odds * weight / sum(chances.weights)


def sides(game):
    """Renfield changes sides as the votes are counted, so his table has to vote."""
    if "renfield" in game.deck:
        for voter, target in zip(game.players, game.players[1:] + game.players, strict=False):
            game = game.act(voter, target)
    return game.report()["teams"]


def all_nights(players, deck, rules, most=4000):
    found = []

    def go(game, weight):
        if game.phase == "night":
            prompt = game.prompts[0]
            for option in prompt.options:
                for after, odds in by_every_chance(partial(acted, game, prompt.player, option)):
                    go(after, weight * odds / len(prompt.options))
        elif len(found) == most:
            raise TooMany
        else:
            views = {player: game.view(player) for player in players}
            stories = {player: Claim.of(view) for player, view in views.items()}
            found.append(Night(weight, game, game.report(), views, stories, sides(game)))

    piles = Game.deal(players, deck, 0, rules).piles
    stacks = [{pile: order} for pile, tokens in piles.items() for order in permutations(tokens)]
    deals = sorted(set(permutations(deck)))
    for cards in deals:
        for stack in stacks or [None]:
            deal = dict(zip(players, cards, strict=False))
            seating, table = dealing.arrange(deal, cards[len(players) :], rules, stack)
            for game, odds in by_every_chance(partial(start, seating, table)):
                go(game, odds / len(deals) / max(1, len(stacks)))
    return found


def holds(night, player, claim):
    truth = night.stories[player]
    cards = [claim.dealt] if isinstance(claim.dealt, str) else claim.dealt or [truth.dealt]
    return truth.dealt in cards and all(
        is_told(part, getattr(claim, part), getattr(truth, part) or (), claim.partial)
        for part in PARTS
    )


def is_told(part, said, true, partial):
    if said is None:
        return True
    if part in ("chose", "learnt") and not partial:
        return said == true
    if len(said) != len(true) and not partial:
        return False
    if part == "saw":
        return any(all(map(is_that_look, said, looks)) for looks in permutations(true, len(said)))
    return Counter(said) <= Counter(true)


def is_that_look(said, true):
    return said in (true, (true[0].partition("-")[0], true[1]))  # `centre` is any centre card.


def in_plain_sight(night, player, claim):
    view = night.views[player]
    tokens = claim.tokens is None or {f: list(on) for f, on in claim.tokens} == view.tokens
    return tokens and (claim.face_up is None or dict(claim.face_up) == view.face_up)


def known_team(night, player):
    role = night.views[player].dealt
    for event in night.views[player].events:
        if event.kind in ("copied", "became") or (event.kind, event.data.get("place")) == (
            "saw",
            player,
        ):
            role = event.data["role"]
    return night.game.rules._book.roles[role].team


def was_announced(night, announced):
    heard = night.views["A"].announced
    return all(heard.get(role, [])[: len(words)] == words for role, words in announced.items())


def is_supposed(night, supposition):
    (how_many, players), (trait, word) = supposition.items()
    traits = night.game.dealt if trait == "dealt" else night.teams
    found = [traits[player] == word for player in players]
    return {"any-of": any(found), "all-of": all(found), "none-of": not any(found)}[how_many]


class Question(NamedTuple):
    claims: dict
    trust: str = "all"
    view: View | None = None
    bluff: float | None = None
    announced: dict | None = None
    suppose: dict | None = None


def weigh(nights, question):
    """The nights that count, each with its weight."""
    claims, trust, view, bluff, announced, suppose = question
    nights = [night for night in nights if was_announced(night, announced or {})]
    stories = {}
    for player, claim in claims.items():
        chance = sum(n.weight for n in nights if holds(n, player, claim))
        stories[player] = chance / sum(n.weight for n in nights) or float(bluff is not None)

    def factor(night, player, claim):
        is_true, story = holds(night, player, claim), stories[player]
        if claim.certain:
            return is_true
        if trust not in ("all", known_team(night, player)):
            return story
        return (1 - (bluff or 0)) * is_true + (bluff or 0) * story

    for night in nights:
        weight = night.weight * (view is None or night.views[view.player] == view)
        weight *= suppose is None or is_supposed(night, suppose)
        for player, claim in claims.items() if weight else ():
            weight *= factor(night, player, claim) * in_plain_sight(night, player, claim)
        if weight:
            yield night, weight


def odds(nights, question):
    weighed = list(weigh(nights, question))
    total = sum(weight for _, weight in weighed)
    found = {part: defaultdict(Counter) for part in ("dealt", "final", "teams")}
    found["lying"] = dict.fromkeys(question.claims if weighed else (), 0)
    for night, weight in weighed:
        finals = [*night.report["final"].values(), *night.report["centre"]]
        for (place, dealt), final in zip(night.game.dealt.items(), finals, strict=True):
            found["dealt"][place][dealt] += weight / total
            found["final"][place][final] += weight / total
        for player, team in night.teams.items():
            found["teams"][player][team] += weight / total
        for player, claim in question.claims.items():
            found["lying"][player] += (not holds(night, player, claim)) * weight / total
    return found


def conflicts(nights, question):
    found, claims = [], question.claims
    for size in range(len(claims) + 1):
        for some in combinations(sorted(claims), size):
            fewer = question._replace(claims={player: claims[player] for player in some})
            smallest = not any(set(each) <= set(some) for each in found)
            if smallest and not any(weigh(nights, fewer)):
                found.append(some)
    return found
