"""What those whose eyes are closed must do at a real table, so that a step can be taken."""

from collections.abc import Iterator, Sequence

from onuw_rules.engine.instruction import Instructions, effects_of
from onuw_rules.engine.instructions.onlookers import witnessed
from onuw_rules.engine.targets import AWAKE, GIVEN, HANDLED, HOLDING, Group, Term, every_term
from onuw_rules.language.model import Role, Rulebook, Token, Waker
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.manual.cast import whole_night
from onuw_rules.manual.duties import ONLY_THE_NARRATOR_KNOWS
from onuw_rules.text import Message, Phrase, all_of, any_of, message


class Signs:
    def __init__(self, book: Rulebook, deck: Sequence[Role]) -> None:
        self.book, self.deck, self.glossary = book, deck, glossary_of(book)
        self.cards = book.in_wake_order(deck)
        self.copiers = [role for role in self.cards if role.copies]
        self.sleep_causes: list[Waker] = []  # What may have sent somebody to sleep so far.

    def called(self, role: Role, host: Role | None = None) -> Message:
        """How the narrator addresses those who were dealt a role."""
        many = self.deck.count(role) > 1 or (role is host and role.together)
        return message("script.several" if many else "script.one", role=role.noun)

    def needed_for(
        self, instructions: Instructions, owner: Waker, awake: list[Role]
    ) -> Iterator[Message]:
        """What is asked of the sleepers, before those who are `awake` take some instructions."""
        thumbs_are_up = False
        for instruction in witnessed(instructions):
            effects = instruction.effects()
            if effects.alerts:
                yield message("script.rest-hands")
            for group in effects.seeks:
                signs = [*self._thumbs(group, owner, awake)]
                # A second group has to be told from the first.
                yield from (sign.in_form("both" if thumbs_are_up else "") for sign in signs)
                thumbs_are_up |= bool(signs)

    def by_touch(self, instructions: Instructions, owner: Waker) -> list[Message]:
        """How neighbours can make themselves felt, if they know the player's role anyway."""
        effects = effects_of(instructions)
        if len(instructions) > 1 or not effects.senses or effects.terms != [Term("neighbours")]:
            return []
        terms = [*every_term(effects.senses[0])]
        kinds = {term.word for term in terms if not term.relation}
        sensed = [role for role in self.cards if kinds & role.words_met]
        the_owner: Group = (Term(owner.id),)
        is_known = all(the_owner in whole_night(self.book, role).seeks for role in sensed)
        if not is_known or any(term.relation not in ("", AWAKE) for term in terms):
            return []
        who = self.bearers(sorted(kinds), self.cards, [])
        return [message("script.tap-the-fist", who=who)] if who else []

    def _thumbs(self, group: Group, owner: Waker, awake: list[Role]) -> Iterator[Message]:
        """How those who are sought show themselves."""
        kinds = [term.word for term in group if not term.relation]
        unseen = [role for role in self.cards if role not in awake]
        missed = [role for role in unseen if self._may_miss(owner, role)]
        if who := self.bearers(kinds, missed, awake):
            yield message("script.thumb-unless", who=who, asleep=self._sent_to_sleep())
        sought = [self.bearers(kinds, [role for role in unseen if role not in missed], awake)]
        for word, relation, parts in group:
            if parts or relation in ONLY_THE_NARRATOR_KNOWS:
                continue
            if relation == GIVEN:
                yield message("script.point-at-holder", token=self.glossary.tokens[word])
            elif relation == HANDLED:
                sought.append(message("script.handlers", noun=self.glossary.things[word]))
            elif relation == HOLDING and self.book.tokens[word] is not owner:
                sought.append(message("script.holders", token=self.glossary.tokens[word]))
        for each in filter(None, sought):
            if self.sleep_causes:
                yield message("script.thumb-even-if", who=each, asleep=self._sent_to_sleep())
            else:
                yield message("script.thumb", who=each)

    def _may_miss(self, seeker: Waker, role: Role) -> bool:
        """Whether the role may have been sent to sleep, and so be hidden from the seeker."""
        if not self.sleep_causes or not isinstance(seeker, Role):
            return False
        return seeker.together and self.book.belongs(role, seeker)

    def _sent_to_sleep(self) -> Message:
        if all(isinstance(cause, Token) for cause in self.sleep_causes):
            return message(
                "script.sent-to-sleep", tokens=any_of(each.noun for each in self.sleep_causes)
            )
        return message("script.went-to-sleep")

    def bearers(self, kinds: list[str], among: list[Role], awake: list[Role]) -> Phrase | None:
        """How to address those `among` some roles who answer to any of some roles or tags.

        Copiers are included, unless they are `awake`.
        """
        knowing = (role for role in self.cards if not role.dealt_as)
        answering = [role for role in knowing if role.words_met.intersection(kinds)]
        addressed = [role for role in answering if role in among]
        if not addressed:
            return None
        who: Phrase = all_of(map(self.called, addressed))
        is_a_whole_kind = len(kinds) == 1 and len(addressed) == len(answering) > 1
        tag_would_mislead = any(role.met_as is not None for role in self.cards)
        if is_a_whole_kind and not tag_would_mislead:
            who = message("script.several", role=self.glossary.kinds[kinds[0]])
        if any(copier not in awake for copier in self.copiers if copier.is_met_as_a_copy):
            first = addressed[0].noun
            return message("script.and-copiers", who=who, role=first, number=len(addressed))
        return who
