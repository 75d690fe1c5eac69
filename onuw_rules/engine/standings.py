"""Who is what while a vote is settled, and so who is in each group."""

from collections.abc import Iterable

from onuw_rules.engine import targets
from onuw_rules.engine.deeds import related
from onuw_rules.engine.pieces import RoleId, TeamId, TokenId
from onuw_rules.engine.places import NOBODY, Places, Seat, Seats, has, members, only, set_of
from onuw_rules.engine.powers import VoteRules, Votes
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.table import Table
from onuw_rules.engine.targets import Evil, Fate, Group


class Standings:
    """The part of a `Ballot` that conditions read. Groups are as they look from the seat `you`."""

    setup: Setup
    rules: VoteRules
    table: Table
    votes: Votes
    you: Seat

    roles: list[RoleId]
    teams: list[TeamId]
    seats_by_role: dict[RoleId, Seats]
    seats_by_team: dict[TeamId, Seats]
    holders: dict[TokenId, Seats]
    picked: dict[tuple[Seat, str], Seats]  # By the seat that picked, and the name that it gave.

    # Each is nobody until its moment.
    leaders = NOBODY
    voted_out = NOBODY
    dead = NOBODY
    goal_met = NOBODY  # The winners, before any result is overruled.
    thought_to_win = NOBODY  # The winners, as the last round of judging had them.

    def group(self, group: Group, centre: Places = NOBODY) -> Places:
        """The players in a group, and those of the `centre` places whose cards are in it."""
        found, called = NOBODY, self.rules.called
        for word, relation, parts in group:
            if relation:
                found |= self._related(word, relation, parts, centre)
            elif word in called:
                for role in called[word]:
                    found |= self.seats_by_role.get(role, NOBODY)
                if centre:
                    found |= self._printed_with(called[word], centre)
            else:
                found |= self._around(word) & (self.setup.everyone | centre)
        return found

    def centre_of(self, words: tuple[str, ...]) -> Places:
        """The places of the centre that any of some words stands for."""
        found = NOBODY
        for word in words:
            if word not in self.rules.called:
                found |= self._around(word)
        return found & ~self.setup.everyone

    def holds_token(self, seat: Seat, token: TokenId) -> bool:
        return has(self.holders.get(token, NOBODY), seat)

    def evil_terms(self, which: str) -> Group:
        """The roles and tags that make evil teams present."""
        return targets.evil_terms(self.rules.evil, Evil(which), self.teams[self.you])

    def _related(
        self, word: str, relation: str, parts: tuple[Group, ...], centre: Places
    ) -> Places:
        match relation:
            case targets.HOLDING:
                return self.holders.get(word, NOBODY)
            case targets.TEAM:
                found = self.seats_by_team.get(word, NOBODY)
                if centre:
                    roles = [role for role, piece in self.setup.roles.items() if piece.team == word]
                    found |= self._printed_with(roles, centre)
                return found
            case targets.EVIL:
                return self.group(self.evil_terms(word), centre)
            case targets.WHO:
                return self._whose_fate(Fate(word))
            case targets.AMONG:
                whole, also, but = (self.group(part, centre) for part in parts)
                return (whole & also if parts[1] else whole) & ~but
            case targets.TEAM_IN:
                reply = self.table.traces.reply_for(self.roles[self.you])
                if reply and reply.is_a_team:
                    return self.seats_by_team.get(str(reply.word), NOBODY)
                return NOBODY
            case targets.DEALT:
                dealt = self.table.dealt[: self.setup.seats]
                called = self.rules.called[word]
                return set_of(seat for seat, role in enumerate(dealt) if role in called)
            case targets.ENDS_WITH:
                return self._printed_with(self.rules.called[word], self.setup.everyone)
            case _ if relation in targets.BY_DEEDS:
                return self._by_deeds(word, relation, parts)
        found = NOBODY
        for seat in members(self.group(parts[0])):
            found |= self._seen_from(seat, targets.OF_EACH[relation])
        return found

    def _printed_with(self, roles: Iterable[RoleId], places: Places) -> Places:
        """Those of the places whose cards are printed with one of the roles."""
        return set_of(place for place in members(places) if self.table.printed(place) in roles)

    def _by_deeds(self, word: str, relation: str, parts: tuple[Group, ...]) -> Seats:
        places = None
        if parts:
            words = tuple(term.word for term in parts[0] if not term.relation)
            places = self.group(parts[0]) | self.centre_of(words)
        return related(self.table.traces.deeds, relation, word, places) & self.setup.everyone

    def _whose_fate(self, fate: Fate) -> Seats:
        everyone = self.setup.everyone
        return {
            Fate.HAS_MOST_VOTES: self.leaders,
            Fate.IS_VOTED_OUT: self.voted_out,
            Fate.DIES: self.dead,
            Fate.LIVES: everyone & ~self.dead,
            Fate.MEETS_GOAL: self.goal_met,
            Fate.WINS: self.thought_to_win,
            Fate.LOSES: everyone & ~self.thought_to_win,
        }[fate]

    def _around(self, word: str) -> Places:
        """The places that a name or a word of the language stands for."""
        you = self.you
        if self.picked and (you, word) in self.picked:
            return self.picked[you, word]
        # A name from the night belongs to the card, and so to whoever ends with it.
        for kept in self.table.traces.names:
            if kept.name == word and kept.card == self.table.layout[you]:
                return kept.places
        return self._seen_from(you, word)

    def _seen_from(self, seat: Seat, word: str) -> Places:
        if word == targets.VOTERS:
            return set_of([voter for voter, target in enumerate(self.votes) if target == seat])
        if word == targets.VOTED_FOR:
            return NOBODY if (target := self.votes[seat]) is None else only(target)
        if word == targets.TEAMMATES:
            return self.seats_by_team[self.teams[seat]] & ~only(seat)
        if word == targets.FACE_UP:
            return set_of(self.table.traces.face_up_places(self.table.layout))
        return self.setup.places(word, seat) or NOBODY
