"""`reply`: leave a word, a player or a team for the narrator to tell everyone."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.chance import Audience, Rolled
from onuw_rules.engine.effects import Effects, Known, Premise, mentions
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Lot
from onuw_rules.engine.instructions.choices import Fork, Way
from onuw_rules.engine.instructions.lots import Roll, secret_lot
from onuw_rules.engine.instructions.narrating import leave_reply
from onuw_rules.engine.places import members
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.table import Reply
from onuw_rules.engine.targets import Term
from onuw_rules.errors import RulesError, Where
from onuw_rules.language.grammar import BY_CHANCE, KNOWN, LABEL, PICKED_BY
from onuw_rules.language.steps import Clause, NightStep
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.words.roll import HEAVIEST, MOST_BRANCHES
from onuw_rules.reading.nodes import Pairs
from onuw_rules.reading.shapes import ID, ById, Either, Key, Many, whole_number
from onuw_rules.reading.verbs import Verbs
from onuw_rules.spelling import unknown
from onuw_rules.text import Phrase, any_of, message

DECK = "deck"


class Leave(Instruction):
    reply: Reply

    def effects(self) -> Effects:
        return Effects(replies=True, says=() if self.reply.is_a_team else (str(self.reply.word),))

    def run(self, actor: Actor) -> Instructions:
        leave_reply(actor, self.reply)
        return DONE


class LeavePlayer(Instruction):
    target: str
    where: Where

    def effects(self) -> Effects:
        return Effects(replies=True, mentions=mentions([Term(self.target)], self.where))

    def run(self, actor: Actor) -> Instructions:
        seats = members(actor.all_places([self.target]) & actor.setup.everyone)
        if len(seats) == 1:
            leave_reply(actor, Reply(seats[0]))
        return DONE


class LeaveTeam(LeavePlayer):
    """The team that a card which the player has seen is printed for."""

    def effects(self) -> Effects:
        return super().effects()._replace(premises=(Premise(Known(self.target), self.where),))

    def run(self, actor: Actor) -> Instructions:
        if (place := actor.seen_place(self.target)) is not None:
            leave_reply(actor, Reply(actor.setup.roles[actor.face(place)].team, is_a_team=True))
        return DONE


class LeaveAnyTeam(Instruction):
    """That of a card drawn from the deck, but for one of the owner's."""

    def effects(self) -> Effects:
        return Effects(tells=(Rolled,), replies=True, by_chance=True)

    def run(self, actor: Actor) -> Lot:
        return _teams(actor.setup, actor.owner.id)


@lru_cache(maxsize=64)
def _teams(setup: Setup, owner: str) -> Lot:
    roles, others = setup.roles, Counter(setup.deck) - Counter([owner])
    cards = Counter(roles[roles[role].face].team for role in others.elements())
    teams = dict.fromkeys((*cards, *(piece.team for piece in roles.values())))
    return secret_lot(
        ((team,), cards[team] if cards else 1, (Leave(reply=Reply(team, is_a_team=True)),))
        for team in teams
    )


class About(NamedTuple):
    """A reply that names the `player` at a target, or the team of the card there."""

    target: str
    is_a_team: bool


class Replying(NightStep):
    reply: tuple[str, ...] | About
    picked_by: str = ""
    weights: Mapping[str, int] = {}

    def compile(self) -> Instruction:
        if isinstance(self.reply, About):
            if self.reply == About(DECK, is_a_team=True):
                return LeaveAnyTeam()
            leave = LeaveTeam if self.reply.is_a_team else LeavePlayer
            return leave(target=self.reply.target, where=self.where)
        ways = tuple(Way(word, Leave(reply=Reply(word)), self.where) for word in self.reply)
        if len(ways) == 1:
            return ways[0].instruction
        if self.picked_by != BY_CHANCE:
            return Fork(origin=self, ways=ways)
        weights = tuple(self.weights.get(word, 1) for word in self.reply)
        return Roll(ways=ways, weights=weights, audience=Audience.YOU)

    def describe(self, wording: NightWording) -> Clause:
        return Clause("verbs.reply", self._reply(wording))

    def faults(self) -> Iterator[RulesError]:
        labels = () if isinstance(self.reply, About) else self.reply
        for label in self.weights:
            if label not in labels:
                yield unknown("reply", label, labels, self.where)

    def _reply(self, wording: NightWording) -> Phrase:
        if not isinstance(self.reply, About):
            words = any_of(map(wording.glossary.quoted, self.reply))
            is_drawn = self.picked_by == BY_CHANCE
            return message("words.reply.drawn", words=words) if is_drawn else words
        if not self.reply.is_a_team:
            return message("words.reply.player", who=wording.who([self.reply.target]))
        if self.reply.target == DECK:
            return message("words.reply.any-team")
        return message("words.reply.team", card=wording.holding([self.reply.target]))


_ABOUT = Verbs("reply", "team-of")
_ABOUT.add(
    lambda where, player: About(player, is_a_team=False),
    {"player": Key(KNOWN, "The one player at a name or a fixed target.")},
)
_ABOUT.add(
    lambda where, team_of: About(team_of, is_a_team=True),
    {
        "team-of": Key(
            KNOWN, "The team of a card that you have seen, or of one drawn from the 'deck'."
        )
    },
)
NIGHT_STEP.define(
    Replying,
    {
        "reply": Key(
            Either(Many(ID, single=True, most=MOST_BRANCHES), Pairs, _ABOUT),
            "As the call ends, everyone is told this, but not by whom: a label, one of several, a "
            "'player', or the 'team-of' a card that you have seen or of one from the 'deck'. "
            "Only the last reply is told. One in 'narrator' stands in if no player gave any.",
        ),
        **PICKED_BY,
        "weights": Key(
            ById(whole_number(1, HEAVIEST)), "By label, how likely chance is to pick it."
        ),
        **LABEL,
    },
    example="""
night:
  - one-of:
      - reply: [calm, storm]
      - do: [{view: centre, as: omen}, {reply: {team-of: omen}}]
      - do: [{pick: neighbour, as: friend}, {reply: {player: friend}}]
narrator:
  - reply: [calm, storm]
    picked-by: chance
    weights: {calm: 3}
""",
)
