"""What the narrator does before the night, and at dawn."""

from collections.abc import Iterable, Iterator

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import effects_of, walk
from onuw_rules.engine.instructions.news import Announce, Heard
from onuw_rules.engine.plan import Plan, Slot, Takers
from onuw_rules.language.model import Role
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.questions import QuestionStep
from onuw_rules.language.steps import NightSteps, compiled
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.language.wording.night import NightWording
from onuw_rules.manual.announcer import is_secret_work
from onuw_rules.manual.draws import Draws
from onuw_rules.text import Message, any_of, message, prose


def _confides(slot: Slot) -> bool:
    """Whether any of its news is for some players alone."""
    return any(isinstance(each, Announce) and each.to for each in walk(slot.instructions))


class Chores:
    def __init__(self, pruner: Pruner, plan: Plan, cards: list[Role], draws: Draws) -> None:
        self.book, self.glossary = pruner.book, glossary_of(pruner.book)
        self.pruner, self.plan, self.cards, self.draws = pruner, plan, cards, draws

    def at_dawn(self) -> Iterator[Message]:
        """What is to be announced at dawn."""
        for role in self.cards:
            for step in role.at_dawn:
                assert isinstance(step, QuestionStep)
                yield message("script.announce", news=step.asked(NightWording(self.book, role)))
        with_news = (slot for slot in self.plan.slots if Heard in self.will_do([slot]).tells)
        for owner, is_private in {slot.owner: _confides(slot) for slot in with_news}.items():
            duty = "script.confide-for" if is_private else "script.announce-for"
            yield message(duty, owner=self.glossary.owner(owner))
        for slot in self.plan.slots[self.plan.night_slots :]:
            role = self.book.roles[slot.owner.id]
            told = prose(NightWording(self.book, role).tell(self.pruner.steps(role.day)))
            yield message("script.offer-by-day", role=role.noun, told=told)

    def beforehand(self, seed: str, has_duties: bool) -> Iterator[Message]:
        """With `has_duties`, some call needs a narrator who can see."""
        yield from self.setting_up(seed)
        if has_duties or self.needs_a_narrator():
            yield message("script.needs-a-narrator")
        yield from self.all_night()

    def setting_up(self, seed: str) -> Iterator[Message]:
        glossary, plan = self.glossary, self.plan
        for place, extra in plan.brought_at().items():
            put = "script.put-card-aside" if place in plan.aside else "script.put-extra-card"
            yield message(put, role=glossary.roles[extra], place=glossary.word(place))
        for family in plan.families:
            if token := self.book.families[family.id].starts_as:
                yield message("script.give-everyone", token=glossary.tokens[token])
        if self.goes_by_numbers():
            yield message("script.number-the-players")
        for pile in plan.piles:
            yield message("script.shuffle", noun=glossary.things[plan.pile_families[pile]])
        if any(map(self.is_drawn_beforehand, plan.slots)):
            yield message("script.drawn-from", seed=seed)

    def needs_a_narrator(self) -> bool:
        """Whether anything outside the calls needs somebody who sees everything."""
        plan = self.plan
        has_powers_by_day = plan.night_slots < len(plan.slots)
        misdeals = any(role.dealt_as for role in self.cards)
        settles_things = plan.vote.by_chance or plan.traces.announcements or plan.has_anchors
        return bool(has_powers_by_day or misdeals or settles_things)

    def all_night(self) -> Iterator[Message]:
        """What the narrator has to keep in mind through every call."""
        glossary, plan = self.glossary, self.plan
        if plan.anchored_roles or plan.anchoring_tokens:
            yield message("script.undo-moves")
        addling = [glossary.roles[role] for role in sorted(plan.addled_roles)]
        addling += [glossary.tokens[token] for token in sorted(plan.addling_tokens)]
        if addling:
            yield message("script.mislead", causes=any_of(addling))
        if self.will_do(plan.slots).watches or plan.watched_cards:
            yield message("script.note-everything")
        for role in self.cards:
            if role.dealt_as:
                yield message("script.misdeal", role=role.noun, face=glossary.roles[role.dealt_as])
            if role.looks_like:
                face, fooled = glossary.roles[role.looks_like], glossary.any_kind(role.fools)
                disguise = message("script.disguise", role=role.noun, face=face, fooled=fooled)
                yield disguise.in_form("some" if role.fools else "")

    def is_drawn_beforehand(self, slot: Slot) -> bool:
        """What depends on the cards is left for the narrator to draw in the night."""
        steps = self.book.waker(slot.owner).narrator if slot.takers is Takers.CLOSING else ()
        return slot.takers.is_the_narrator and slot.effects.by_chance and not is_secret_work(steps)

    def goes_by_numbers(self) -> bool:
        """Whether the players have to know the numbers of their seats."""
        drawing = filter(self.is_drawn_beforehand, self.plan.slots)
        draws_players = any(self.draws.first_drawn(slot.index) for slot in drawing)
        return draws_players or any(t.word.startswith("seats:") for t in self.plan.effects.terms)

    def will_do(self, slots: Iterable[Slot]) -> Effects:
        """All that the owners of some slots may do, under the instructions that were drawn."""
        steps: NightSteps = ()
        for owner in (self.book.waker(slot.owner) for slot in slots):
            pruner = self.pruner._replace(announced=self.draws.instructions.get(owner.id, ()))
            steps += pruner.steps(owner.night + owner.jointly + owner.narrator)
        return effects_of(compiled(steps))
