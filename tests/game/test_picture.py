import re
from xml.etree import ElementTree

from authoring import HOSTILE, onuw
from tabletop import ROOT

from onuw_rules import Game

SVG = "{http://www.w3.org/2000/svg}"


def journeys(svg):
    """For each card's line, the rows in which it starts and ends."""
    paths = (p.get("d") for p in ElementTree.fromstring(svg).iter(f"{SVG}path") if p.get("stroke"))
    ends = sorted((int(d.split("C")[0].split()[1]), int(d.split()[-1])) for d in paths)
    rows = [start for start, _ in ends]
    return [rows.index(end) for _, end in ends]


def test_a_line_follows_each_card():
    svg = onuw("resolve", ROOT / "docs" / "mara.yaml", "--svg").out
    assert journeys(svg) == [1, 3, 2, 0, 4, 5, 6, 7]
    description = ElementTree.fromstring(svg).find(f"{SVG}desc").text
    assert "Dev: dealt Villager, left with Werewolf, died." in description


def test_lines_end_where_the_report_puts_the_cards():
    deck = "alpha-wolf witch village-idiot gremlin robber drunk troublemaker doppelganger seer"
    for seed in range(20):
        game = Game.deal(list("ABCDEF"), deck.split(), seed)
        while game.prompts:
            prompt = game.prompts[0]
            game = game.act(prompt.player, prompt.options[seed % len(prompt.options)])
        final = [*game.report()["final"].values(), *game.report()["centre"]]
        assert [final[row] for row in journeys(game.to_svg())] == list(game.dealt.values())


def test_it_fits_a_phone_and_needs_no_css():
    game = Game.deal(["Wolfgang Amadeus Mozart " * 9, "Ben", "Cleo"], seed=1)
    svg = game.to_svg()
    assert ElementTree.fromstring(svg).get("width") == "360"
    assert not re.search("style|href|class=| id=", svg)


def test_names_stay_text():
    game = Game.arrange({HOSTILE: "robber", "]]>": "seer", '"C"': "tanner"}, ["villager"] * 3)
    picture = ElementTree.fromstring(game.act("]]>", "pass").act(HOSTILE, "]]>").to_svg())
    assert HOSTILE in picture.find(f"{SVG}desc").text
    assert not [element for element in picture.iter() if "script" in element.tag]
