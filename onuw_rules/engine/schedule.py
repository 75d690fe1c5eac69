"""The order of the night, and the calls into which it falls. Both depend on the deck alone."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import frozen

from onuw_rules.language import syntax
from onuw_rules.language.model import Role, Rulebook, Token, Wake, Waker

OWN, JOINT, COPIER = range(3)
Timing = tuple[int, int, tuple[int, ...]]  # A slot's `opens`, `call` and `calls`.


class Part(NamedTuple):
    """Whose steps are taken, and by whom: those who hold it, their group, or its copiers."""

    owner: Waker
    by: int

    @property
    def steps(self) -> syntax.Steps:
        if self.by == JOINT and isinstance(self.owner, Role):
            return self.owner.jointly
        return self.owner.night


@frozen(eq=False)
class Slot:
    """A part's place in the night. Its first prompt opens in one call, and it runs in another."""

    index: int
    part: Part
    wake: Wake
    opens: int
    call: int
    calls: tuple[int, ...]  # Those that must give it time. What nobody is asked needs none.


def schedule(book: Rulebook, wakers: Iterable[Waker]) -> tuple[Slot, ...]:
    wakers = list(wakers)
    timed = sorted(_parts(book, wakers), key=lambda each: each[:3])
    parts = [part for *_, part in timed]
    calls = _at_once(book, parts) if book.ruleset.simultaneous else _one_by_one(parts)
    return tuple(
        Slot(index, part, wake, *when)
        for index, ((wake, *_, part), when) in enumerate(zip(timed, calls, strict=True))
    )


def _parts(book: Rulebook, wakers: list[Waker]) -> Iterator[tuple[Wake, list[str], int, Part]]:
    copied_at_once = any(
        isinstance(step, syntax.Copy) and step.acts == "at-once"
        for waker in wakers
        for step in syntax.walk(waker.night)
    )
    for waker in wakers:
        wake, ways = waker.wake, [OWN]
        path = [waker.family, waker.id] if isinstance(waker, Token) else [waker.id]
        if isinstance(waker, Role):
            wake = book.wake(waker)
            # At one wake, a role's own steps follow those of the role that it wakes with.
            path = [host.id for host in book.hosts(waker) if book.wake(host) == wake]
            late = waker.when_copied == "after" and not waker.together and not waker.copies
            ways += [JOINT] * bool(waker.jointly) + [COPIER] * (late and copied_at_once)
        if wake and waker.night:
            yield from ((wake, path, by, Part(waker, by)) for by in ways)


def _one_by_one(parts: list[Part]) -> Iterator[Timing]:
    call = -1
    for part in parts:
        call += part.by != JOINT
        yield call, call, (call,)


def _at_once(book: Rulebook, parts: list[Part]) -> Iterator[Timing]:
    """Ask each prompt in the first call by which its options are sure."""
    answered = -1  # The last call with a prompt of any part so far.
    sure = 0  # The first call by which no part so far can still alter another's options.
    all_steps = [[*syntax.walk(part.steps)] for part in parts]
    reveals = any(isinstance(step, syntax.Reveal) for steps in all_steps for step in steps)
    ahead = not any(_tangled(book, part) for part in parts)
    face_up = False  # Once a card may lie face up, every move changes what the next player sees.
    for part, steps in zip(parts, all_steps, strict=True):
        prompts = most_prompts(part.steps)
        moves = any(isinstance(step, syntax.Swap | syntax.Rotate) for step in steps)
        upsets = _upsets_others(book, part, steps) or (face_up and moves)
        if not prompts:
            opens = call = answered + 1
        elif upsets or not ahead or not _foreseeable(part):
            opens = call = answered = answered + 1
        else:
            opens, call = sure, max(answered, sure) + 1
            if prompts > 1 and sure > answered:
                call = opens  # Nothing earlier is waiting, so one call serves all its prompts.
            answered = call if prompts > 1 else call - 1
        if upsets:
            sure = answered + 1
        face_up |= reveals and any(isinstance(step, syntax.Reveal | syntax.Copy) for step in steps)
        yield opens, call, tuple(dict.fromkeys((opens, call)[:prompts]))


def _tangled(book: Rulebook, part: Part) -> bool:
    """Whether a copier may act two roles at unrelated wakes. Asked ahead, they would overlap."""
    owner = part.owner
    hosts = [*book.hosts(owner)] if isinstance(owner, Role) else []
    copies = sum(isinstance(s, syntax.Copy) for host in hosts for s in syntax.walk(host.night))
    return copies > 1 or (copies == 1 and len(hosts) > 1)


def _asks(step: syntax.Step) -> bool:
    return syntax.picks(step) or isinstance(step, syntax.May)


def most_prompts(steps: syntax.Steps, asked: bool = False) -> int:
    """The most prompts that the steps can raise. With `asked`, their first pick is answered."""
    total = 0
    for step in steps:
        if isinstance(step, syntax.If):
            total += max(most_prompts(step.then), most_prompts(step.else_))
        elif isinstance(step, syntax.May):
            total += 1 + most_prompts(step.steps, True)
        elif isinstance(step, syntax.OneOf):
            total += (not asked) + max(most_prompts((each,), True) for each in step.steps)
        elif isinstance(step, syntax.Do):
            total += most_prompts(step.steps, asked)
        else:
            total += (_asks(step) and not asked) + isinstance(step, syntax.Copy)
        asked = False
    return total


def _upsets_others(book: Rulebook, part: Part, steps: list[syntax.Step]) -> bool:
    """Whether the part can change who wakes later, what they see, or what they may pick."""
    owner = part.owner
    if not isinstance(owner, Role):
        return bool(most_prompts(part.steps)) or any(_upsets(book, step) for step in steps)
    # One player must never have two prompts open.
    early = owner.wake and any((host.wake or owner.wake) > owner.wake for host in book.hosts(owner))
    return bool(early) or any(_upsets(book, step) for step in steps)


def _upsets(book: Rulebook, step: syntax.Step) -> bool:
    if isinstance(step, syntax.Give):
        return bool(step.pile) or not book.families[book.tokens[step.token].family].starts_as
    if isinstance(step, syntax.Swap):
        return step.what != syntax.CARD and not book.families[step.what].starts_as
    return isinstance(step, syntax.Copy | syntax.Reveal | syntax.Sleep)


def _foreseeable(part: Part) -> bool:
    """Whether the part reaches its first prompt without touching the table."""
    owner = part.owner
    alone = isinstance(owner, Role) and not owner.wakes_with and part.by == OWN
    return alone and _untouched(part.steps)


def _untouched(steps: syntax.Steps) -> bool:
    for index, step in enumerate(steps):
        if isinstance(step, syntax.If):
            # Each branch and the rest are judged apart, which errs towards a further call.
            return all(map(_untouched, (step.then, step.else_, steps[index + 1 :])))
        if not is_timeless(step):
            return _asks(step)
    return True


def is_timeless(step: syntax.Step) -> bool:
    """Whether the step goes the same way before and after any part that upsets nobody."""
    if isinstance(step, syntax.Meet):
        return not any(term.relation for term in step.group)
    return isinstance(step, syntax.If)
