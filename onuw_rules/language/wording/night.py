"""One pass over some night steps. Each step words itself, and this joins what they say."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.instruction import Instruction, effects_of, walk
from onuw_rules.engine.instructions.control import Block
from onuw_rules.engine.instructions.lots import DrawnPoint
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.pieces import CARD, RoleId, What
from onuw_rules.engine.targets import COPIED, CROWDS, FIXED, PICKED
from onuw_rules.language.doubts import single_places, skippable
from onuw_rules.language.grammar import CardAt
from onuw_rules.language.model import Role, Rulebook, Waker
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightStep, NightSteps, compiled
from onuw_rules.language.wording.glossary import THE_NARRATOR, YOU, tags_of
from onuw_rules.language.wording.lists import conditional, has_brackets, listed
from onuw_rules.language.wording.places import Description, Names
from onuw_rules.text import Message, Phrase, Series, all_of, any_of, commas, message

_SEATS = {*FIXED, *CROWDS} - {"centre-cards"}


class NightWording:
    """It remembers what was said last, so as to say "that card".

    `you` is the pronoun for the player. What is read `aloud` is a command to people who must keep
    silent.
    """

    def __init__(
        self,
        book: Rulebook,
        owner: Waker,
        you: Message = YOU,
        aloud: bool = False,
        pruner: Pruner | None = None,
    ) -> None:
        self.book, self.owner, self.you, self.aloud = book, owner, you, aloud
        self.names, self.pruner = Names(book, owner, you), pruner or Pruner(book)
        self.glossary, self.tags = self.names.glossary, tags_of(book)
        self.last: NightStep | None = None  # The step just told, if it holds no other.
        self.doubtful: dict[Instruction, list[str]] = {}  # As `skippable` gives them.
        self.of_the_narrator = you == THE_NARRATOR
        self.tested = ""  # The target whose card the condition just told was about.

    @property
    def addresses_the_player(self) -> bool:
        return self.you in (YOU, THE_NARRATOR)

    @property
    def doer_form(self) -> str:
        """The form of a message that says "you" in so many words."""
        return "narrator" if self.of_the_narrator else ""

    # What a word calls in order to describe itself.

    def who(self, targets: Iterable[str]) -> Series:
        """`another player and yourself`."""
        return all_of(self.names.place(word, times).who for word, times in Counter(targets).items())

    def holding(self, targets: Iterable[str], what: What = CARD) -> Series:
        """What lies at the targets: `another player's card and your card`."""
        return all_of(self._held(word, times, what) for word, times in Counter(targets).items())

    def is_fresh(self, word: str) -> bool:
        """Whether the word stands for just the cards that the last step looked at."""
        point = self.last and self.last.instruction
        if not isinstance(point, Point) or point.there.copies:
            return False
        looked = CARD in point.there.looks_at or point.there.turns_up
        return looked and (word == point.name or (word,) == point.targets)

    def last_did(self) -> Effects:
        return effects_of([self.last.instruction]) if self.last else NO_EFFECTS

    def said(self, id_: str, /, **arguments: Phrase) -> Message:
        """A message that may speak of `you`."""
        return message(id_, you=self.you, **arguments)

    def and_then(self, first: Clause, steps: NightSteps) -> Clause:
        """One clause, followed by those of some more steps."""
        if not steps:
            return first
        deeds = [self._deed(each) for each in (first, *map(self.clause, steps))]
        return Clause("verbs.none", self.in_turn(deeds), has_pause=True)

    def aside(self, sentences: Sequence[Phrase]) -> Clause:
        """Whole sentences, where only a clause will fit."""
        going_on = Clause("verbs.go", message("words.if.on"))
        if not self.addresses_the_player:
            return going_on
        told = message("night.aside", told=Series("series.semicolons", tuple(sentences)))
        if any(map(has_brackets, sentences)):
            told = listed("night.aside-listed", sentences)
        return going_on.followed_by(told)

    def each_branch(self, branches: Iterable[NightSteps]) -> list[Phrase]:
        """A sentence for each. All go on from the last step, and nothing goes on from them."""
        before, told = self.last, []
        for steps in branches:
            self.last = before
            told.append(self.as_one(self.tell(steps) or [message("words.roll.nothing")]))
        self.last = None
        return told

    def labelled(self, label: str, branch: Phrase) -> Message:
        """A branch, with the word by which it is announced."""
        return message("words.roll.called", it=branch, label=self.glossary.word(label))

    def role_on(self, target: str) -> Message:
        """`the role on that card`."""
        return message("night.role-on", card=self.holding([target]))

    def some_role(self, role: RoleId | CardAt) -> Message:
        """`a Seer`, or `the role on that card`."""
        if isinstance(role, CardAt):
            return self.role_on(role.target)
        return message("night.some-role", role=self.glossary.roles[role])

    def has(self, name: str, found: bool) -> Message:
        """That a name stands for somebody, or that it does not."""
        place = self.names.place(name)
        if place.after_the:
            return message("night.there-is" if found else "night.there-is-no", what=place.after_the)
        if place == self.names.titled(name):
            title = self.book.lexicon.word(name)
            has = self.said("night.you-have" if found else "night.you-have-no", name=title)
            return has.in_form(self.doer_form)
        if name in self.names.given and (place.target or not place.many):  # A fixed target.
            pointed = "night.was-reached" if found else "night.was-not-reached"
            return message(pointed, who=place.who.in_form("object"))
        return message("night.there-are" if found else "night.there-are-none", who=place.who)

    def provisos(self, step: NightStep) -> list[Phrase]:
        """What must be so for a step to be taken, beyond what it says itself."""
        within = walk([step.instruction])
        own = (each for each in within if step.inner() or not isinstance(each, Block))
        first = next(own, step.instruction)  # A branch may have no step left.
        several = (word for word in single_places(first) if self.names.place(word).many)
        return [
            *(self.has(name, True) for name in self.doubtful.get(first, ())),
            *(message("night.just-one", who=self.names.place(word).who) for word in several),
        ]

    def provided(self, step: NightStep, sentence: Phrase) -> Phrase:
        """The sentence, after an "if" for any provisos that its step has."""
        provisos = self.provisos(step)
        return conditional(all_of(provisos), sentence) if provisos else sentence

    def join(self, parts: Sequence[Phrase], either: bool) -> Phrase:
        """Some conditions as one."""
        return any_of(parts) if either else all_of(parts)

    # Telling steps.

    def tell(self, steps: NightSteps, lead: Message | None = None) -> list[Phrase]:
        """Sentences. `lead` takes the first of them as its argument `sentence`."""
        runs: list[list[Phrase]] = []  # The deeds of each sentence.
        self.doubtful |= skippable(compiled(steps))
        for before, step in zip((None, *steps), steps, strict=False):
            if before and self.follows_on(before, step):
                self._run_on(runs[-1], before, step)
                continue
            if before:
                lead = self._lead_between(before, step)
            first, *rest = step.sentences(self)
            runs.append([lead.with_(sentence=first) if lead else first])
            runs += ([each] for each in rest)
        return [self.in_turn(run) for run in runs]

    def sentence(self, step: NightStep) -> Message:
        """The step's clause, with whoever takes it: `you must look at a centre card`."""
        deed = self.clause(step).message()
        if self.of_the_narrator:
            return message("night.the-narrator", deed=deed)
        if self.aloud:
            return deed
        return message("night.you-must" if step.picks else "night.you", deed=deed)

    def clause(self, step: NightStep) -> Clause:
        """What the step says of itself, with all that narrows it. It becomes the `last` told."""
        clause, instruction = step.describe(self), step.instruction
        if isinstance(instruction, Point):
            clause = self._with_chance(self._with_exceptions(clause, instruction), instruction)
            clause = self._with_onlookers(clause, instruction)
        if not step.inner() and (provisos := self.provisos(step)):
            clause = clause.followed_by(message("night.provided", provisos=all_of(provisos)))
        if clause.closing:
            clause = clause.followed_by(clause.closing)._replace(closing=None)
        did = effects_of([instruction]) if not step.inner() else NO_EFFECTS
        if isinstance(instruction, Point) or did.seeks or did.moves:
            self.last, self.tested = step, ""
        return clause

    def asides(self, steps: NightSteps) -> list[Phrase]:
        """What a newcomer would otherwise ask."""
        points = [each for each in walk(compiled(steps)) if isinstance(each, Point)]
        asides: list[Phrase] = []
        free = (point for point in points if "self" not in point.except_ and not point.limits)
        if any("any-player" in point.asked_picks for point in free):
            asides.append(message("night.may-choose-yourself"))
        done = [point.there for point in points]
        moves = any(each.moves for each in done)
        looks = any((each.looks_at or each.turns_up) and not each.copies for each in done)
        if moves and not looks and not any(each.hides_places for each in done):
            asides.append(message("night.moves-unseen"))
        tells_of_locks = self.pruner.may_hide_cards and not self.aloud
        if tells_of_locks and any(map(self._may_skip_cards, points)):
            asides.append(message("night.hidden-are-left-out"))
        if effects_of(compiled(steps)).replies and not self.aloud:
            asides.append(message("words.reply.is-heard"))
        return asides

    def _may_skip_cards(self, point: Point) -> bool:
        """Whether it asks about players' cards that were not picked, and so may be hidden."""
        unpicked = (self.names.place(each) for each in point.targets if each not in PICKED)
        of_players = any(each.found or each.target in _SEATS for each in unpicked)
        return of_players and point.there.inspects and not point.there.proclaims

    @staticmethod
    def follows_on(before: NightStep, step: NightStep) -> bool:
        """Whether a step can share the sentence of the one before."""
        return not (before.stands_alone or step.stands_alone or step.picks)

    @staticmethod
    def in_turn(deeds: Sequence[Phrase]) -> Phrase:
        """`this, then that`."""
        return deeds[0] if len(deeds) == 1 else Series("series.then", tuple(deeds))

    @staticmethod
    def as_one(sentences: Sequence[Phrase]) -> Phrase:
        """Sentences as one, so that it is plain where a branch ends."""
        first, *rest = sentences
        if not rest:
            return first
        if any(map(has_brackets, rest)):
            return listed("night.in-turn", sentences)
        return message("night.as-one", first=first, rest=Series("series.semicolons", tuple(rest)))

    def _deed(self, clause: Clause) -> Message:
        """A clause whose subject has been said already."""
        return clause.message().in_form("does" if self.of_the_narrator else "")

    def _lead_between(self, before: NightStep, step: NightStep) -> Message | None:
        if before.lead_after and not self.provisos(step):
            return message(before.lead_after)
        return message("night.then") if step.takes_a_lead else None

    def _run_on(self, run: list[Phrase], before: NightStep, step: NightStep) -> None:
        """Add a step to the sentence of the one before. One verb does for all who are sought."""
        clause, so_far = self.clause(step), run[-1]
        both_seek = all(each.instruction.effects().seeks for each in (before, step))
        if not both_seek:
            deed = self._deed(clause)
            # It follows "you", and so is no command.
            run.append(deed if self.aloud or deed.form else deed.in_form("you"))
        elif isinstance(so_far, Series):
            run[-1] = so_far._replace(items=(*so_far.items, clause.object))
        else:
            run[-1] = Series("series.each-and", (so_far, clause.object))

    def _held(self, word: str, times: int, what: What) -> Message:
        place, noun = self.names.place(word, times), self.glossary.things[what]
        last = self.last_did()
        if last.seeks and word in last.binds:
            return message("night.their", noun=noun)
        if what == CARD and self._is_the_one_just_seen(word, place):
            return message("night.it" if word == self.tested else "night.that-card")
        if word == "self" and what in last.moves and self._pointed_at(word):
            return message("night.your-new", you=self.you, noun=noun)
        return place.holding(noun)

    def _pointed_at(self, word: str) -> bool:
        point = self.last and self.last.instruction
        return isinstance(point, Point) and word in point.targets

    def _is_the_one_just_seen(self, word: str, place: Description) -> bool:
        return word in self.names.given and self.is_fresh(word) and not place.many

    def _with_exceptions(self, clause: Clause, point: Point) -> Clause:
        # Only a copier has copied anyone, and the role's own holder need not hear of it.
        copies = isinstance(self.owner, Role) and self.owner.becomes_a_copy
        spared = tuple(self._spared(word) for word in point.except_ if word != COPIED or copies)
        has_pause = clause.has_pause or len(spared) > 1 or len(set(point.targets)) > 2
        if spared and not point.picks:
            return clause.followed_by(message("night.unless", spared=any_of(spared)))
        if point.limits:
            limits = Series("series.semicolons", (*self._limits(point), *map(_not, spared)))
            narrowed = message("night.narrowed", object=clause.object, limits=limits)
            return clause._replace(object=narrowed, has_pause=has_pause)
        if not spared:
            return clause._replace(has_pause=has_pause)
        none_of_them = Series("series.nor", spared)
        narrowed = message("night.except", object=clause.object, spared=none_of_them)
        return clause._replace(object=narrowed, has_pause=has_pause)

    def _limits(self, point: Point) -> Iterator[Message]:
        """`the first one of those`. Picks are counted in the order in which they are said."""
        limits = [limit for _, limit in point.picked_aims]
        are_alike = len(set(limits)) == 1
        for nth, limit in enumerate(limits[:1] if are_alike else limits, 1):
            among = any_of(self.names.place(word).who.in_form("single") for word in limit.among)
            only = "night.each" if are_alike and len(limits) > 1 else "night.only"
            parts = [message(only, who=among)] if limit.among else []
            parts += [_not(self._spared(word)) for word in limit.except_]
            if parts:
                whole = "night.each-pick" if are_alike else "night.nth-pick"
                yield message(whole, nth=nth, limits=commas(parts))

    def _with_chance(self, clause: Clause, point: Point) -> Clause:
        if not isinstance(point, DrawnPoint):
            return clause
        return clause.followed_by(self.said(f"night.drawn.{point.audience}"))

    def _with_onlookers(self, clause: Clause, point: Point) -> Clause:
        if not point.is_overseen:
            return clause
        who = [self.names.place(word).who.in_form("object") for word in point.seen_by]
        who += [message("night.any-with-role", kind=self.glossary.kinds[w]) for w in point.shown_to]
        return clause.followed_by(message("night.seen-by", who=all_of(who)))

    def _spared(self, word: str) -> Message:
        place = self.names.place(word)
        if self._is_the_one_just_seen(word, place):
            return message("night.same-card" if place.is_card else "night.same-player")
        return place.who.in_form("single")


def _not(place: Phrase) -> Message:
    return message("night.not", who=place)
