"""Bring the catalogues up to date with the English, and compile them.

A new entry is left empty, and one whose English has changed keeps its translation, marked as
fuzzy. The tests fail until each has been seen to.
"""

from pathlib import Path

import polib

from onuw_rules.author.translatables import translatables
from onuw_rules.locales import SHIPPED

WIDTH = 100


def template() -> polib.POFile:
    file = polib.POFile(wrapwidth=WIDTH)
    file.header = "The text of onuw-rules. docs/translating.md says how to translate it."
    file.metadata = {
        "Project-Id-Version": "onuw-rules",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for context, english, note in translatables():
        file.append(polib.POEntry(msgctxt=context, msgid=english, comment=note))
    return file


def updated(path: Path) -> polib.POFile:
    old, new = polib.pofile(path), template()
    new.header, new.metadata = old.header, old.metadata
    unchanged = {(entry.msgctxt, entry.msgid): entry for entry in old}
    by_id = {entry.msgctxt: entry for entry in old if "." in entry.msgctxt}
    for entry in new:
        same = unchanged.get((entry.msgctxt, entry.msgid))
        if earlier := same or by_id.get(entry.msgctxt):
            entry.msgstr, entry.tcomment = earlier.msgstr, earlier.tcomment
            entry.fuzzy = earlier.fuzzy or not same
    return new


if __name__ == "__main__":
    template().save(SHIPPED / "template.pot")
    for path in SHIPPED.glob("*.po"):
        catalogue = updated(path)
        catalogue.save(path)
        catalogue.save_as_mofile(path.with_suffix(".mo"))
