"""Telling everyone, or some players, the answer to a question about cards or deeds, at dawn."""

from collections.abc import Mapping

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.deeds import WOKE, related
from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.facts import Clue, Data, Fact, PlaceNames, Reported, Words, spelled
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.instructions import sensing
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.places import Seat, members, only, set_of
from onuw_rules.engine.table import Announcement
from onuw_rules.engine.targets import VISITED_BY, Term
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import Where
from onuw_rules.text import Message, all_of, message

# Questions about what players did, and the deeds that answer each.
WHO_WOKE = "who-woke"
WHICH_ROLES_WOKE = "which-roles-woke"
WHERE_THEY_POINTED = "where-they-pointed"
WATCHING = {WHO_WOKE: WOKE, WHICH_ROLES_WOKE: WOKE, WHERE_THEY_POINTED: VISITED_BY}


@frozen(weakref_slot=False, order=True)
class Heard(Fact):
    """`source` is the role or token whose rule calls for it."""

    kind = "heard"
    clue = Clue.LEARNT

    source: Owner
    question: str
    among: tuple[str, ...]
    finding: sensing.Finding
    to: tuple[Seat, ...] = ()  # The one player who is told, unless everyone is.
    about: tuple[Seat, ...] = ()  # The one player of whom it tells, if it is of one.

    def data(self, names: PlaceNames) -> Data:
        data: Data = {"source": self.source.id, "question": self.question, "is": list(self.among)}
        for hearer in self.to:
            data["to"] = names[hearer]
        for player in self.about:
            data["about"] = names[player]
        if self.question in (sensing.WHICH_ROLES, WHICH_ROLES_WOKE):
            return {**data, "roles": list(self.finding.roles)}
        if self.question in (sensing.WHERE, WHO_WOKE, WHERE_THEY_POINTED):
            return {**data, "places": spelled(self.finding.places, names)}
        return {**data, "answer": self.finding.number}

    def describe(self, viewpoint: Viewpoint) -> Message:
        glossary = viewpoint.glossary
        number, roles, places = self.finding
        answer = "yes" if number or roles or places else "no"
        if self.question == sensing.WHERE and not self.among:
            answer = "named"
        news = message(
            f"events.news.{self.question}.{answer}",
            kind=glossary.any_kind(self.among),
            roles=all_of(glossary.roles[role] for role in roles),
            cards=all_of(map(viewpoint.holding, places)),
            places=viewpoint.names(places),
            player=viewpoint.names(self.about),
            number=number or len(roles) or len(places),
        )
        source = glossary.owner(self.source)
        if not self.to:
            return message("events.heard", source=source, news=news)
        told = "events.told-you" if self.to == (viewpoint.listener,) else "events.told"
        return message(told, player=viewpoint.names(self.to), source=source, news=news)

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported:
        return Reported("heard", self.data(names))

    def claimed(self, doer: Seat | None, witness: Seat) -> Words:
        """What everyone hears is nobody's claim."""
        return self.finding.words(self.question) if self.to else ()


class Announce(Instruction):
    """Have a question about the places answered at dawn, of the cards that lie there by then."""

    question: str
    among: tuple[str, ...]
    to: tuple[str, ...]  # Targets and names. With none, everyone hears.
    where: Where

    def effects(self) -> Effects:
        watched = WATCHING.get(self.question)
        reads_cards = not watched and (bool(self.among) or self.question != sensing.WHERE)
        return Effects(
            tells=(Heard,),
            inspects=reads_cards,
            watches=(watched,) if watched else (),
            proclaims=True,
            hides_places=True,
            mentions=mentions(map(Term, self.to), self.where),
        )

    def run(self, actor: Actor) -> Instructions:
        news = Announcement(actor.owner, self.question, self.among, actor.here)
        if self.to:
            hearers = actor.all_places(self.to) & actor.setup.everyone
            news = news._replace(hearers=hearers)
        actor.traces = actor.traces._replace(announcements=(*actor.traces.announcements, news))
        return DONE


def proclaim(actor: Actor) -> None:
    """Answer all that was to be announced at dawn."""
    facts = (fact for news in actor.traces.announcements for fact in _answers(actor, news))
    for fact in sorted(facts):  # The order in which they were called for would tell by whom.
        actor.record(fact, set_of(fact.to) if fact.to else None)


def _answers(actor: Actor, news: Announcement) -> list[Heard]:
    """Each hearer has a fact of their own, since none is told who else heard."""
    audiences = [()] if news.hearers is None else [(seat,) for seat in members(news.hearers)]
    return [
        Heard(news.source, news.question, news.among, finding, to, about)
        for about, finding in _findings(actor, news).items()
        for to in audiences
    ]


def _findings(actor: Actor, news: Announcement) -> Mapping[tuple[Seat, ...], sensing.Finding]:
    """The answers, each under the player of whom it tells, or under `()` if it is of no one."""
    if news.question not in WATCHING:
        return {(): sensing.sense(actor, news.question, news.among, news.places)}
    deeds = actor.traces.deeds
    if news.question == WHERE_THEY_POINTED:
        visits = {(seat,): related(deeds, VISITED_BY, places=only(seat)) for seat in news.places}
        found: dict[tuple[Seat, ...], sensing.Finding] = {
            seat: sensing.Finding(places=members(to)) for seat, to in visits.items() if to
        }
        return found or {(): sensing.Finding()}
    awake = members(related(deeds, WOKE) & set_of(news.places))
    if news.question == WHO_WOKE:
        return {(): sensing.Finding(places=awake)}
    # A dealt card has the number of its seat.
    return {(): sensing.Finding(roles=tuple(sorted(map(actor.printed_on, awake))))}
