"""What a role's rule says besides its steps and its goal."""

from collections.abc import Iterator

from onuw_rules.engine.moments import Moment
from onuw_rules.language.model import EVERY_EVIL_TEAM, Role, Rulebook, centre_number
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import VoteSteps
from onuw_rules.language.timing import side_changes
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.text import Message, Phrase, all_of, any_of, message


def nature(book: Rulebook, role: Role) -> Iterator[Message]:
    """What the role is and seems to be, and the cards that it brings."""
    # A role that its group's tag is named after need not be told that it has the tag.
    kinds = glossary_of(book).kinds
    if tags := [kinds[tag] for tag in role.tags if tag not in role.id or not role.together]:
        yield message("rules.you-are", kinds=all_of(tags))
    if role.dealt_as:
        yield message("rules.dealt-as", role=book.roles[role.dealt_as].noun)
    if role.addled:
        yield message("rules.addled")
    if role.anchored:
        yield message("rules.anchored")
    if role.looks_like:
        looks = message("rules.looks-like", role=book.roles[role.looks_like].noun)
        fooled = glossary_of(book).any_kind(role.fools)
        yield looks.with_(fooled=fooled).in_form("some" if role.fools else "")
    if disguises := [kinds[word] for word in role.met_as or () if word not in role.words]:
        yield message("rules.met-as", kinds=all_of(disguises))
    if hidden := [kinds[tag] for tag in role.tags if tag not in role.words_met]:
        yield message("rules.never-met-as", kinds=any_of(hidden))
    for place, extra in role.brings.items():
        lies = "rules.brings" if centre_number(place) else "rules.brings-aside"
        yield message(lies, role=book.roles[extra].noun, place=glossary_of(book).word(place))


def stopped_teams(pruner: Pruner, role: Role) -> Iterator[Message]:
    """Whom the role's death keeps from winning."""
    book = pruner.book
    teams = [team for team in book.teams.values() if role.id in team.stopped_by]
    stopped: list[Phrase] = [
        message("rules.team", team=t.noun) for t in teams if t.evil not in pruner.absent
    ]
    if EVERY_EVIL_TEAM in role.death_stops and book.evil.keys() <= {team.id for team in teams}:
        others = (message("rules.team", team=team.noun) for team in teams if not team.evil)
        stopped = [*others, message("rules.any-evil-team")]
    if stopped:
        yield message("rules.death-stops", teams=all_of(stopped))


def what_lapses(book: Rulebook, role: Role, powers: VoteSteps) -> Iterator[Message]:
    """What a player leaves behind, if they change role or team."""
    has_own_team = book.teams[role.team].where == role.where
    has_a_goal = bool(role.wins) or has_own_team
    if book.may_change_at_night(role) and (has_a_goal or powers or role.death_stops):
        yield message("rules.lapses-at-night")
    changes = side_changes(powers)
    if has_a_goal and (Moment.ROLES in changes or (has_own_team and changes)):
        yield message("rules.goal-lapses" if Moment.ROLES in changes else "rules.team-goal-lapses")
