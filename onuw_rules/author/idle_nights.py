"""Night steps that can be skipped in silence, or can never take effect."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from onuw_rules.author.overlaps import overlapping
from onuw_rules.engine.chance import Audience
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import Instruction, Instructions, effects_of
from onuw_rules.engine.instruction import walk as walk_instructions
from onuw_rules.engine.instructions.control import Block
from onuw_rules.engine.instructions.lots import DrawnPoint, Roll
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.pieces import CARD, Acting
from onuw_rules.engine.targets import COPIED, PICKED
from onuw_rules.language.doubts import single_places, skippable, ways_of
from onuw_rules.language.model import DAWN, Role, Rulebook, Token, Wake
from onuw_rules.language.steps import walk
from onuw_rules.language.wording.places import Names
from onuw_rules.spelling import CENTRE, CENTRE_PLACE
from onuw_rules.text import Message, message


def night_traps(book: Rulebook, owner: Role | Token, names: Names) -> Iterator[Message]:
    instructions = owner.night_routine.instructions + owner.joint_routine.instructions
    instructions += owner.day_routine.instructions
    doubtful_names = skippable(instructions)
    overlaps = overlapping(book, instructions)
    now = book.wake(owner) or DAWN

    def traps_in(instruction: Instruction) -> Iterator[Message]:
        for name in doubtful_names.get(instruction, ()):
            yield message("author.skipped-without", name=name)
        for word in single_places(instruction):
            if names.place(word).many:
                yield message("author.skipped-with-several", name=word)
        for one, other in sorted(overlaps.get(instruction, ())):
            yield message("author.overlap", one=one, other=other)
        yield from _unseen(instruction)
        yield from _mistimed(book, instruction.effects(), now)
        if not owner.box:  # A ruleset that moves an official copier's wake means to.
            yield from _copies_late(book, instruction.effects(), now)
        if isinstance(instruction, Point):
            yield from _absent_targets(book, owner, instruction)

    for step in walk(owner.night + owner.jointly + owner.day):
        yield from step.warnings()
        # The steps within a step come up by themselves, each with its own line.
        own = [step.instruction] if step.inner() else walk_instructions([step.instruction])
        for instruction in own:
            yield from (warning.with_(line=step.where.line) for warning in traps_in(instruction))
    lines = {step.instruction: step.where.line for step in walk(owner.night + owner.jointly)}
    for sequence in _sequences(instructions):
        for instruction, warning in (*_after_a_sleep(sequence), *_at_a_lock(book, sequence)):
            if instruction in lines:
                yield warning.with_(line=lines[instruction])


def _mistimed(book: Rulebook, effects: Effects, now: Wake) -> Iterator[Message]:
    """What waits for a wake that has gone by, or that never comes."""
    for role in (book.roles[each] for each in effects.acts):
        hosts = [host for host in book.hosts(role) if host.night and not host.copies]
        if Acting.WHEN_CALLED in effects.copies and not _is_called_from(book, role, now):
            yield message("author.called-before", role=role.noun)
        elif Acting.ON_THE_SPOT in effects.copies and not hosts:
            yield message("author.nothing-to-act", role=role.noun)
    for token in (book.tokens[each] for each in effects.gives):
        if token.night and token.wake and token.wake < now:
            yield message("author.token-too-late", token=token.noun, wake=str(token.wake))
    if effects.lulls and not any(now < call.wake < DAWN for call in _calls(book)):
        yield message("author.nobody-to-lull")


def _copies_late(book: Rulebook, effects: Effects, now: Wake) -> Iterator[Message]:
    """A copier that may find a role whose call has gone by."""
    if not effects.acts_a_card or Acting.ON_THE_SPOT in effects.copies:
        return
    waits = Acting.WHEN_CALLED in effects.copies
    earlier = (call for call in _calls(book) if call.wake < now and not call.role.becomes_a_copy)
    if missed := [call for call in earlier if waits or call.role.together]:
        yield message("author.late-copy", role=missed[-1].role.noun, wake=str(missed[0].wake))


class _Call(NamedTuple):
    wake: Wake
    role: Role


def _calls(book: Rulebook) -> list[_Call]:
    return [_Call(role.wake, role) for role in book.allowed() if role.wake and role.night]


def _is_called_from(book: Rulebook, role: Role, now: Wake) -> bool:
    return any(host.night and host.wake and host.wake >= now for host in book.hosts(role))


def _absent_targets(book: Rulebook, owner: Role | Token, point: Point) -> Iterator[Message]:
    """What points at a place that may not be there."""
    hosts = [host for host in book.with_hosts(owner) if isinstance(host, Role)]
    sure = {f"centre-{n + 1}" for n in range(book.ruleset.centre)}
    sure.update(place for host in hosts for place in host.brings)
    for target in point.targets:
        if CENTRE_PLACE.fullmatch(target) and target not in sure:
            yield message("author.extra-place", place=target)
        if target == COPIED and not any(host.becomes_a_copy for host in hosts):
            yield message("author.nobody-copied")


def _unseen(instruction: Instruction) -> Iterator[Message]:
    """A look that chance keeps from the player."""
    if isinstance(instruction, DrawnPoint | Roll) and instruction.audience is Audience.NOBODY:
        effects = effects_of([instruction])
        if effects.looks_at and not effects.rouses:
            yield message("author.unseen-look")


def _sequences(instructions: Instructions) -> Iterator[Instructions]:
    """Each list of instructions that are run one after another, however deep."""
    yield instructions
    for each in instructions:
        ways = (each.instructions,) if isinstance(each, Block) else ways_of(each)
        for way in ways:
            yield from _sequences(way)


def _after_a_sleep(sequence: Instructions) -> Iterator[tuple[Instruction, Message]]:
    """Instructions that still run, though the one before has sent the player to sleep."""
    for before, each in pairwise(sequence):
        if effects_of([before]).sleeps:
            yield each, message("author.awake-after-sleep")


def _at_a_lock(book: Rulebook, sequence: Instructions) -> Iterator[tuple[Instruction, Message]]:
    """Instructions that a locked card may stop."""
    locked: set[str] = set()  # Words for the places that an earlier instruction has locked.
    unguarded: set[str] = set()  # Names for a picked player, whose card may be locked.
    has_locks = any(CARD in family.locks for family in book.families.values())
    for before, each in pairwise(sequence):
        if isinstance(before, Point) and _locks_cards(book, before.there):
            locked |= {before.name, *before.targets} - PICKED.keys()
        if isinstance(before, Point) and has_locks and _may_pick_a_locked_card(before):
            unguarded.add(before.name)
        if isinstance(each, Point) and CARD in each.there.handles and not each.there.proclaims:
            for name in locked.intersection(each.targets):
                yield each, message("author.locked-by-itself", name=name)
            for name in (unguarded - locked).intersection(each.opening_words()):
                if name not in each.except_:
                    unguarded.remove(name)
                    yield each, message("author.may-be-locked", name=name)


def _may_pick_a_locked_card(point: Point) -> bool:
    picks_a_player = bool(set(point.picks) - {CENTRE})
    return picks_a_player and CARD not in point.there.handles and not point.except_


def _locks_cards(book: Rulebook, effects: Effects) -> bool:
    return any(CARD in book.families[book.tokens[token].family].locks for token in effects.gives)
