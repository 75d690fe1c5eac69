"""The decoy for those with nothing to choose. It is tapped and answered just like a prompt."""

from collections.abc import Sequence

from attrs import frozen

MOST_TAPS = 2
ASLEEP = "Nothing to do. Tap any card, to blend in."
RESTING = "Done. Tap on, if you like."


@frozen
class Dream:
    id: str
    text: str
    words: tuple[str, ...]

    def next_words(self, prefix: Sequence[str] = ()) -> tuple[str, ...]:
        return tuple(w for w in self.words if w not in prefix) if len(prefix) < MOST_TAPS else ()

    def accepts(self, choice: Sequence[str]) -> bool:
        return bool(choice)
