"""A game at one keyboard: the night, the claims, the vote and the reveal."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from random import Random

from onuw_rules.analysis.bots import Bot
from onuw_rules.cli import screen
from onuw_rules.cli.asking import BACK, HELP, by_number, choice_for, means, offer
from onuw_rules.cli.console import read, show, show_item
from onuw_rules.game.claim_builder import ClaimBuilder
from onuw_rules.game.claims import Claim
from onuw_rules.game.game import Game
from onuw_rules.game.prompts import Prompt
from onuw_rules.hosting.host import Host
from onuw_rules.spelling import unknown
from onuw_rules.text import Message, all_of, message, say

_TRUTH = message("commands.word.truth")
_STORY = message("commands.word.story")
_SILENCE = message("commands.word.silence")
_ANY_TIME = 0  # Nobody is timed: a turn ends when all have had the keyboard.


class Terminal:
    def __init__(self, game: Game, bots: Mapping[str, Bot], random: Random) -> None:
        self.host, self.bots, self.random = Host.begin(game, _ANY_TIME), bots, random
        self.people = [player for player in game.players if player not in bots]
        self.is_shared = len(self.people) > 1
        self.claims: dict[str, Claim] = {}
        self.told = dict.fromkeys(self.people, 0)  # How many of their events each has read.

    @property
    def game(self) -> Game:
        return self.host.game

    def play(self) -> None:
        self.introduce()
        show(message("commands.help-is-there", help=HELP))
        print()
        self.night()
        self.dawn()
        self.day()
        self.vote()
        print()
        show(self.game.story())

    def introduce(self) -> None:
        roles = self.game.roles
        show(message("commands.players", players=all_of(self.game.players)))
        print()
        show(message("commands.deck"))
        for role, copies in Counter(self.game.deck).items():
            info = roles[role]
            show_item(message("commands.card", role=info.name, number=copies, rule=info.text))
        print()

    def night(self) -> None:
        """At a shared keyboard everyone takes it in every turn, so that a turn tells nothing."""
        if not self.is_shared:
            self.show_card(self.people[0])
        while call := self.host.call:
            for person in self.people:
                self.wake(person, message("commands.night", called=call.text))
                while prompt := self.host.view(person).prompt:
                    self.ask(prompt)
                    self.tell(person)
                self.take_back()
            self.end_the_turn()

    def wake(self, person: str, moment: Message) -> None:
        """Give them the keyboard, and tell them what they know."""
        self.hand_to(person, moment)
        if self.is_shared:
            self.show_card(person)
        self.tell(person)

    def end_the_turn(self) -> None:
        for name, bot in self.bots.items():
            while (view := self.host.view(name)).prompt and name not in self.host.held:
                self.host = self.host.answer(name, bot.choose(view, self.claims))
        self.host = self.host.advance(_ANY_TIME)

    def dawn(self) -> None:
        for person in self.people:
            self.wake(person, message("commands.dawn"))
            self.take_back()

    def day(self) -> None:
        print()
        show(message("commands.day"))
        for player in self.random.sample(list(self.bots), len(self.bots)):
            if claim := self.bots[player].claim(self.game.view(player), self.claims):
                self.claims[player] = claim
        self.show_claims()
        for person in self.people if self.bots else ():
            self.hand_to(person, message("commands.tell-the-bots"))
            if claim := self.ask_claim(person):
                self.claims[person] = claim
            self.take_back()
            self.show_claims(None if self.is_shared else person)
        if self.is_shared:
            read(message("commands.talk-it-over"))

    def ask_claim(self, person: str) -> Claim | None:
        view = self.game.view(person)
        truth, builder = Claim.of(view), ClaimBuilder.begin(view)
        ways = [say(way) for way in (_TRUTH, _STORY, _SILENCE)]
        print()
        show(message("commands.the-truth", claim=self.speech(person, truth)))
        while True:
            show(message("commands.ask-claim", truth=_TRUTH, story=_STORY, silence=_SILENCE))
            offer(ways)
            typed, *_ = by_number(read(">"), ways)
            if not typed or means(typed, _SILENCE):
                return None
            if means(typed, _TRUTH):
                return truth
            if means(typed, HELP):
                self.remind(person)
            elif builder.prompt and builder.prompt.accepts(typed):  # A card begins a story.
                if claim := self.ask_story(builder.answer(typed), person):
                    return claim
            elif means(typed, _STORY):
                if claim := self.ask_story(builder, person):
                    return claim
            elif not means(typed, BACK):
                cards = map(self.game.word_name, self.game.deck)
                show(unknown("card", typed, [*ways, *cards]).message)

    def ask_story(self, builder: ClaimBuilder, person: str) -> Claim | None:
        """None if the person goes back past its start."""
        remind = partial(self.remind, person)
        while True:
            if builder.claim:
                speech = self.speech(person, builder.claim)
                typed = read(message("commands.say-it", claim=speech, back=BACK))
                if not means(typed, BACK):
                    return builder.claim
            elif builder.prompt and (choice := choice_for(builder.prompt, remind)):
                builder = builder.answer(choice)
                continue
            if not builder.answers:
                return None
            builder = builder.back()

    def vote(self) -> None:
        while self.host.stage != "over":
            for person in self.people:
                if prompt := self.host.view(person).prompt:
                    self.hand_to(person, message("commands.vote"))
                    if prompt.kind == "after":  # They should see the count first.
                        self.tell(person)
                    self.ask_by_day(person)
                    self.take_back(pause=False)
            self.end_the_turn()

    def ask_by_day(self, person: str) -> None:
        """Ask for any power by day, and then for the choice that is held."""
        while person not in self.host.held and (prompt := self.host.view(person).prompt):
            self.ask(prompt)
            if prompt.kind == "day":
                self.tell(person)

    def ask(self, prompt: Prompt) -> None:
        while not (choice := choice_for(prompt, partial(self.remind, prompt.player))):
            show(message("commands.no-way-back"))
        self.host = self.host.answer(prompt.player, choice)

    def remind(self, person: str) -> None:
        """All that they have been told and have heard."""
        self.introduce()
        self.show_card(person)
        self.told[person] = 0
        self.tell(person)
        self.show_claims()

    def show_card(self, person: str) -> None:
        info = self.game.roles[self.game.view(person).dealt]
        name, rule, goal = info.name, info.text, info.wins
        show(message("commands.your-card", player=person, role=name, rule=rule, goal=goal))

    def tell(self, person: str) -> None:
        """What is new, or all of it where the screen has been cleared."""
        events = self.host.view(person).events
        first = 0 if self.is_shared else self.told[person]
        for event in events[first:]:
            if event.kind != "chose" or self.is_shared:
                show(event.text)
        self.told[person] = len(events)

    def show_claims(self, only: str | None = None) -> None:
        for player, claim in self.claims.items():
            if only in (None, player):
                speech = self.speech(player, claim)
                show_item(message("commands.claim", player=player, claim=speech))

    def speech(self, player: str, claim: Claim) -> str:
        return claim.text(self.game.rules, speaker=player)

    def hand_to(self, person: str, moment: Message) -> None:
        if self.is_shared:
            read(message("commands.take-the-keyboard", moment=moment, player=person))
            screen.clear()

    def take_back(self, pause: bool = True) -> None:
        if self.is_shared:
            if pause:
                read(message("commands.hide"), before="\n")
            screen.clear()
