"""Asking a person at a terminal for the answer to one prompt, by words or by numbers."""

import re
from collections.abc import Callable, Sequence

from onuw_rules.cli.console import read, show, show_item
from onuw_rules.game.prompts import Choice, Prompt
from onuw_rules.game.refusals import refusal
from onuw_rules.spelling import slug
from onuw_rules.text import Message, Phrase, commas, message, say

HELP, BACK = message("commands.word.help"), message("commands.word.back")
_NUMBERS = re.compile(r"[0-9]{1,4}(?:[\s,]+[0-9]{1,4})*")


def choice_for(prompt: Prompt, remind: Callable[[], None]) -> Choice | None:
    """One of its options, or None if the person goes back. `remind` adds to the help."""
    print()
    show(prompt.text)
    words: Choice = ()
    while True:
        offered = prompt.next_words(words)
        offer([*map(prompt._title, offered)], is_begun=bool(words))
        typed = read(" ".join(say(prompt._title(word)) for word in words) + ">")
        if means(typed, HELP):
            show(message("commands.how-to-answer", help=HELP, back=BACK))
            remind()
            show(prompt.text)
        elif means(typed, BACK):
            if not words:
                return None
            words = words[:-1]
        elif typed:
            words = (*words, *by_number(typed, offered))
            if move := prompt._match(words):
                return prompt._seating.spelled(move.chose.words)
            if prompt.next_words(words):
                words = prompt._seating.spelled(prompt._read(words) or ())
            else:
                show(refusal(prompt, words).message)
                words = ()


def means(typed: str, command: Message) -> bool:
    """Whether a line is a command's word, in the language in use or in English."""
    in_english = command.id.rpartition(".")[2]  # Its id ends with the English word.
    return slug(typed) in (slug(say(command)), in_english)


def offer(words: Sequence[Phrase], is_begun: bool = False) -> None:
    numbered = (message("commands.numbered", index=n, word=w) for n, w in enumerate(words, 1))
    shown = commas(numbered if _can_be_numbered(words) else words)
    show_item(message("commands.and-then" if is_begun else "commands.choose-from", words=shown))


def by_number(typed: str, offered: Sequence[str]) -> Sequence[str]:
    """The words for a line of numbers. Any other line stays as it is."""
    if _NUMBERS.fullmatch(typed) and _can_be_numbered(offered):
        numbers = [int(digits) for digits in re.findall("[0-9]+", typed)]
        if all(1 <= number <= len(offered) for number in numbers):
            return [offered[number - 1] for number in numbers]
    return [typed]


def _can_be_numbered(words: Sequence[Phrase]) -> bool:
    return not any(say(word).isdigit() for word in words)
