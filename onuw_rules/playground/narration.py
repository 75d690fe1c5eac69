"""The night for a page that reads it aloud. It does what it can of a narrator's work itself."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import TypedDict

from onuw_rules import Game, Rules, ScriptLine, script
from onuw_rules.text import message, say

Replies = Mapping[str, str]  # By role, the word that was tapped.

# Asides that are for before the night, and need nobody to stay awake.
_LAYING_OUT = {"put-extra-card", "put-card-aside", "give-everyone", "shuffle", "number-the-players"}
# Asides that are for somebody who reads the script, and that the page sees to itself.
_ABOUT_THE_SCRIPT = {"drawn-from", "needs-a-narrator", "stand-in"}
_SECONDS_TO_TAP = 5


class Button(TypedDict):
    """What a player who is awake may tap. They alone then see what it `shows`."""

    text: str
    shows: str
    word: str
    replies_for: str | None
    is_final: bool  # Nobody may draw twice, or think again once they have drawn.


class Cue(TypedDict):
    """A line to speak, or a `duty` to show to whoever narrates."""

    text: str
    duty: bool
    pause: int
    buttons: list[Button]


class Passed(TypedDict):
    """A reply that was given out, and all that it might have been. The table may correct it."""

    name: str
    word: str
    choices: list[Button]


class Night(TypedDict):
    beforehand: list[str]
    needs_a_narrator: bool
    cues: list[Cue]
    announced: dict[str, list[str]]  # As `judge` takes it.
    replies: dict[str, Passed]
    recap: list[str]  # What was announced, for the day.


def night(
    rules: Rules, players: Mapping[str, str], deck: list[str], seed: int, replies: Replies
) -> Night:
    """The script, given the replies so far. One more changes only the cues that are yet to come."""
    reader = _Reader(rules, players, deck, seed, replies)
    cues = [*reader.cues()]
    outside_the_calls = (line for line in reader.lines if line.call is None)
    chores = [line for line in outside_the_calls if line.id not in _ABOUT_THE_SCRIPT]
    has_duties = any(cue["duty"] for cue in cues)
    return {
        "beforehand": [line.text for line in chores],
        "needs_a_narrator": has_duties or any(line.id not in _LAYING_OUT for line in chores),
        "cues": cues,
        "announced": reader.announced,
        "replies": reader.passed,
        "recap": reader.recap,
    }


def _cue(text: str, pause: int, duty: bool = False, buttons: Sequence[Button] = ()) -> Cue:
    return {"text": text, "duty": duty, "pause": pause, "buttons": [*buttons]}


def _stand_ins(lines: Sequence[ScriptLine], players: Sequence[str]) -> dict[str, str]:
    """The reply that is given out for each role, if nobody taps one."""
    found = {}
    for before, line in pairwise(lines):
        if line.id == "stand-in":
            (role,), (word, *seat_number) = before.arguments["role"], line.arguments["reply"]
            found[role] = players[int(seat_number[0]) - 1] if seat_number else word
    return found


class _Reader:
    """One pass over a script. As it gives the `cues`, it notes what the day will need."""

    def __init__(
        self,
        rules: Rules,
        players: Mapping[str, str],
        deck: Sequence[str],
        seed: int,
        replies: Replies,
    ) -> None:
        self.rules, self.players, self.dice = rules, players, Random(seed)
        self.lines = script(deck, rules, seed=seed)
        table = Game.deal([*players], deck, seed, rules)
        self.teams = dict.fromkeys(role.team for role in table.roles.values())
        self.stand_ins = _stand_ins(self.lines, [*players])
        self.replies = {**self.stand_ins, **replies}
        self.announced: dict[str, list[str]] = {}
        self.recap: list[str] = []
        self.choices: dict[str, list[Button]] = {}  # By role, the replies that it may give.
        self.passed: dict[str, Passed] = {}

    def lines_to_read(self) -> Iterator[ScriptLine]:
        """Where the script goes several ways, only the one that the replies lead to."""
        is_reading, has_branched = True, False
        for line in self.lines:
            if line.id == "only-after":
                (role,), (reply,) = line.arguments["role"], line.arguments["reply"]
                is_reading = not has_branched and self.replies.get(role) == reply
                has_branched |= is_reading
            elif line.id == "otherwise":
                is_reading = not has_branched
            elif line.id == "either-way":
                is_reading, has_branched = True, False
            elif is_reading and line.call is not None and line.id not in _ABOUT_THE_SCRIPT:
                yield line

    def cues(self) -> Iterator[Cue]:
        source, buttons = "", list[Button]()
        for line in self.lines_to_read():
            if line.id == "rule":
                source = self.heard(line)
            if line.id == "pass-on-the-reply":
                yield from self.passed_on(line.arguments["role"][0])
            elif line.id == "note-the-reply":
                buttons = self.reply_buttons(source, line.arguments["labels"])
                self.choices[source] = buttons
            elif line.id == "draw.you" and "labels" in line.arguments:
                buttons = self.with_a_draw(buttons, line.arguments)
            else:
                yield _cue(line.text, line.pause, duty=line.aside)
            if buttons and line.aside and line.pause:  # The last aside of a call has its pause.
                tap = say(message("playground.tap"))
                yield _cue(tap, line.pause + _SECONDS_TO_TAP, buttons=buttons)
                buttons = []

    def heard(self, rule: ScriptLine) -> str:
        """Note any instruction in a line. Returns the role or token that the line is for."""
        (source,), words = rule.arguments["source"], rule.arguments["words"]
        if words and source not in self.announced:
            self.announced[source] = words
            self.recap.append(f"{self.name_of(source)}: {rule.text}")
        return source

    def passed_on(self, role: str) -> Iterator[Cue]:
        if word := self.replies.get(role):
            name = self.name_of(role)
            text = say(message("playground.the-reply", role=name, reply=self.spoken(word)))
            self.announced[role] = [*self.announced.get(role, ()), word]
            self.recap.append(text)
            choices = self.choices.get(role, [])
            self.passed[role] = {"name": name, "word": word, "choices": choices}
            yield _cue(text, pause=1)

    def reply_buttons(self, role: str, labels: list[str]) -> list[Button]:
        """A reply that has no labels is a team or a player, as the one that stands in for it is."""
        usual = self.stand_ins.get(role)
        teams = () if usual in self.players else self.teams
        players = () if usual in self.teams else self.players
        words = labels or [*teams, *players]
        return [self.button(self.spoken(word), word, role) for word in words]

    def with_a_draw(self, buttons: list[Button], odds: Mapping[str, list[str]]) -> list[Button]:
        """One button for a draw. It takes the place of any replies that are chance's to give."""
        (word,) = self.dice.choices(odds["labels"], [*map(int, odds["weights"])])
        left = [each for each in buttons if each["word"] not in odds["labels"]]
        role = next((each["replies_for"] for each in buttons if each["word"] == word), None)
        text = say(message("playground.ask" if role else "playground.draw"))
        drawn = self.button(text, word, role)
        drawn["is_final"] = True
        drawn["shows"] = say(message("playground.drawn", word=drawn["shows"]).in_form(word))
        return [drawn, *left]

    def button(self, text: str, word: str, role: str | None) -> Button:
        shows = self.spoken(word)
        return {"text": text, "shows": shows, "word": word, "replies_for": role, "is_final": False}

    def spoken(self, word: str) -> str:
        return self.players.get(word) or self.rules.teams.get(word) or word.replace("-", " ")

    def name_of(self, source: str) -> str:
        rules = self.rules
        named = rules.roles.get(source) or rules.families.get(source) or rules.tokens.get(source)
        return named.name if named else source
