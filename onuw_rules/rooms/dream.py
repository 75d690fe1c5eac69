"""The decoy for those with nothing to choose. It is tapped and answered just like a prompt."""

from collections.abc import Sequence

from attrs import frozen

from onuw_rules import RulesError
from onuw_rules.text import Message, message, say

MOST_TAPS = 2


@frozen
class Dream:
    id: str
    words: tuple[str, ...]
    told: Message

    @property
    def text(self) -> str:
        return say(self.told)

    def next_words(self, prefix: Sequence[str] = ()) -> tuple[str, ...]:
        if len(prefix) >= MOST_TAPS:
            return ()
        return tuple(word for word in self.words if word not in prefix)

    def after_tap(self, words: Sequence[str], word: str) -> Sequence[str]:
        """As in `Host.tap`, a word is added, taken back, or started afresh from."""
        if word not in self.words:
            raise RulesError("not-offered", message("rooms.not-offered"))
        if word in words:
            return words[: words.index(word)]
        return (*words, word) if self.next_words(words) else (word,)

    def accepts(self, choice: Sequence[str]) -> bool:
        return bool(choice)
