"""A game at one keyboard: the night, the claims, the vote and the reveal."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Mapping
from random import Random

from onuw_rules.analysis.bots import Bot
from onuw_rules.cli import screen
from onuw_rules.errors import RulesError, Where
from onuw_rules.files.choices import said
from onuw_rules.game.claims import Claim
from onuw_rules.game.game import Game
from onuw_rules.game.prompts import Prompt
from onuw_rules.language.directories import role_directory
from onuw_rules.reading.nodes import Text
from onuw_rules.spelling import listed, slug, unknown
from onuw_rules.text.quoting import printable


class Terminal:
    def __init__(self, game: Game, bots: Mapping[str, Bot], random: Random) -> None:
        self.game, self.bots, self.random = game, bots, random
        self.people = [player for player in game.players if player not in bots]
        self.shared = len(self.people) > 1
        self.claims: dict[str, Claim] = {}
        self.told = dict.fromkeys(self.people, 0)  # How many of their events each has read.

    def play(self) -> None:
        self.introduce()
        self.night()
        self.day()
        self.vote()
        show(f"\n{self.game.story()}")

    def introduce(self) -> None:
        roles = self.game.roles
        show(f"Players, in seat order: {listed(self.game.players)}.\n\nThe deck:")
        for role, copies in Counter(self.game.deck).items():
            info = roles[role]
            show(f"  {info.name}{f' ({copies})' * (copies > 1)}: {info.text}")
        print()

    def night(self) -> None:
        """At a shared keyboard everyone takes it in every round, so that a turn tells nothing."""
        game = self.game
        if not self.shared:
            self.show_card(self.people[0])
        for call in game.calls:
            for _ in range(call.turns):
                self.bots_choose(call.index)
                for person in self.people:
                    self.wake(person, call.index, call.text)
                    self.bots_choose(call.index)
        self.bots_choose(len(game.calls))

    def wake(self, person: str, call: int, called: str) -> None:
        self.hand_to(person, f"Night. Called: {called}.")
        if self.shared:
            self.show_card(person)
        while True:
            view = self.game.view(person, call)
            self.tell(person, call)
            if not view.prompt:
                break
            self.ask(view.prompt)
            self.bots_choose(call)
        self.take_back()

    def bots_choose(self, call: int) -> None:
        while prompt := next(
            (
                p
                for p in self.game.prompts
                if p.player in self.bots and p.call is not None and p.call <= call
            ),
            None,
        ):
            choice = self.bots[prompt.player].choose(self.game.view(prompt.player), {})
            self.game = self.game.act(prompt.player, choice)

    def day(self) -> None:
        for person in self.people:
            self.hand_to(person, "Dawn.")
            if self.shared:
                self.show_card(person)
            self.tell(person)
            self.take_back()
        show("\nIt is day.")
        for player in self.random.sample(list(self.bots), len(self.bots)):
            if claim := self.bots[player].claim(self.game.view(player), self.claims):
                self.claims[player] = claim
        self.show_claims()
        for person in self.people if self.bots else ():
            self.hand_to(person, "Tell the bots something.")
            if claim := self.ask_claim(person):
                self.claims[person] = claim
            self.take_back()
            self.show_claims(None if self.shared else person)
        if self.shared:
            read("Talk it over, then press Enter to vote. ")

    def ask_claim(self, person: str) -> Claim | None:
        truth = Claim.of(self.game.view(person))
        show(f'\nThe truth is: "{truth.text(self.game.rules)}"')
        while True:
            typed = slug(read("Type 'truth', or a card to claim, or nothing to keep silent: "))
            if typed in ("", "truth"):
                return truth if typed else None
            card = role_directory(self.game.rules._book).find(typed)
            if card in self.game.deck:
                return Claim(dealt=card)
            show(str(unknown("card", typed, ["truth", *self.game.deck])))

    def vote(self) -> None:
        for prompt in self.game.prompts:
            if bot := self.bots.get(prompt.player):
                choice = bot.choose(self.game.view(prompt.player), self.claims)
                self.game = self.game.act(prompt.player, choice)
            else:
                self.hand_to(prompt.player, "The vote.")
                self.ask(prompt)
                self.take_back(pause=False)

    def ask(self, prompt: Prompt) -> None:
        show(f"\n{prompt.text}\n  Choose from: {', '.join(prompt.next_words())}")
        words: tuple[str, ...] = ()
        while True:
            typed = Text(read(f"{' '.join(words)}> "), Where("", 0))
            seating = self.game._seating
            try:
                words += seating.spelled(
                    tuple(each.word for each in said(typed, seating, prompt.player))
                )
                if not prompt.accepts(words) and (following := prompt.next_words(words)):
                    show(f"  {'And then' if words else 'Choose from'}: {', '.join(following)}")
                    continue
                self.game = self.game.act(prompt.player, words)
                return
            except RulesError as error:
                show(error.message)
                words = ()

    def show_card(self, person: str) -> None:
        info = self.game.roles[self.game.view(person).dealt]
        show(f"{person}, your card: {info.name}. {info.text} {info.wins}")

    def tell(self, person: str, call: int | None = None) -> None:
        """What is new, or all of it where the screen has been cleared."""
        events = self.game.view(person, call).events
        for event in events[0 if self.shared else self.told[person] :]:
            if event.kind != "chose" or self.shared:
                show(event.text)
        self.told[person] = len(events)

    def show_claims(self, only: str | None = None) -> None:
        for player, claim in self.claims.items():
            if only in (None, player):
                show(f'  {player}: "{claim.text(self.game.rules)}"')

    def hand_to(self, person: str, moment: str) -> None:
        if self.shared:
            read(f"{moment} {person}: take the keyboard, alone, and press Enter. ")
            screen.clear()

    def take_back(self, pause: bool = True) -> None:
        if self.shared:
            if pause:
                read("\nPress Enter to hide this. ")
            screen.clear()


def show(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100) - 1
    for line in text.split("\n"):
        indent = "    " if line.startswith(" ") else ""
        print(
            textwrap.fill(printable(line), width, subsequent_indent=indent, break_on_hyphens=False)
        )


def read(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except (EOFError, UnicodeError):
        raise RulesError("no-input", "The input ended before the game did.") from None
