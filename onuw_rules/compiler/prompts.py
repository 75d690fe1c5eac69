"""How many times some instructions may stop to ask a player."""

from onuw_rules.engine.instruction import Instructions
from onuw_rules.engine.instructions.choices import Fork, Offer
from onuw_rules.engine.instructions.control import Block, Branch
from onuw_rules.engine.instructions.lots import Roll
from onuw_rules.engine.instructions.pointing import Point


def most_prompts(instructions: Instructions, started: bool = False) -> int:
    """The most prompts that some instructions raise. If `started`, their first is answered."""
    total = 0
    for each in instructions:
        match each:
            case Branch():
                total += max(most_prompts(each.then), most_prompts(each.otherwise))
            case Block():
                total += most_prompts(each.instructions, started)
            case Offer():
                total += 1 + most_prompts((each.offered,), started=True)
            case Fork():
                later = max(most_prompts((way,), started=True) for way in each.inner())
                total += later if started else 1 + later
            case Point():
                if each.asked_picks and not started:
                    total += 1
                # A role that is copied may ask something too.
                total += len(each.there.copies)
                # A player may be among those whom they rouse.
                total += sum(most_prompts(action.inner()) for action in each.actions)
            case Roll():
                total += max((most_prompts((way,)) for way in each.inner()), default=0)
            case _:
                total += len(each.effects().copies)
        started = False
    return total
