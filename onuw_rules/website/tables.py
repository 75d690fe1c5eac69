"""Marks each table of a page with the way in which the theme is to lay it out."""

from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from onuw_rules.text.columns import width_of

_AFTER_INLINE_MARKUP = 10
_FITS_A_PHONE = 48  # Letters in a row.


class Tables(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Marker(md), "table-layouts", _AFTER_INLINE_MARKUP)


class _Marker(Treeprocessor):
    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            head = [_text(cell) for cell in table.iter("th")]
            rows = table.findall("tbody/tr")
            table.set("class", _layout(rows, len(head)))
            # Where the cells of a row lie one below the other, each needs its own label.
            for row in rows:
                for label, cell in zip(head, row, strict=False):
                    cell.set("data-label", label)


def _layout(rows: list[Element], columns: int) -> str:
    if rows and all(row[0].find("img") is not None for row in rows):
        return "cards"
    longest = max((width_of(_text(row)) for row in rows), default=0)
    lines = 1 if columns > 2 else 3  # Two columns still read well when they wrap.
    return "wide" if longest > lines * _FITS_A_PHONE else "narrow"


def _text(element: Element) -> str:
    return "".join(element.itertext()).strip()
