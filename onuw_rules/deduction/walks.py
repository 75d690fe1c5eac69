"""Two ways down the tree of a search: all of it, or a fair sample."""

from collections.abc import Iterator
from random import Random

from onuw_rules.deduction.search import Branch, Search


def leaves(search: Search) -> Iterator[Branch]:
    stack = search.root()
    while stack:
        branch = stack.pop()
        if branch.node.slot >= search.end:
            yield branch
        else:
            stack += search.children(branch.node)


def some_leaves(search: Search, walkers: int, random: Random) -> Iterator[Branch]:
    """A sample that weighs, on average, what `leaves` does.

    Walkers go down in proportion to weight. A branch that is due less than one gets one by lot,
    and then stands for those that got none.
    """
    search.stage.sample_anew(random)
    stack = [(branch, float(walkers), 1.0) for branch in search.root()]
    while stack:
        branch, quota, boost = stack.pop()
        if branch.node.slot >= search.end:
            yield branch._replace(weight=branch.weight * boost)
            continue
        children = search.children(branch.node)
        total, lot = sum(child.weight for child in children), random.random()
        random.shuffle(children)
        for child in children:
            due = quota * child.weight / total
            if due >= 1:
                stack.append((child, due, boost))
            elif (lot := lot + due) >= 1:
                lot -= 1
                stack.append((child, 1.0, boost / due))
