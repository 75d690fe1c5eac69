"""The drawings on the cards."""

from xml.etree import ElementTree

from tabletop import BOX

from onuw_rules.art import emblems


def test_every_official_role_has_a_drawing_of_its_own():
    assert [role for role in BOX.roles if emblems.of_role(role) == emblems.crest(role)] == []
    assert len({emblems.of_role(role) for role in BOX.roles}) == len(BOX.roles)


def test_every_official_family_has_a_drawing():
    assert [each for each in BOX.families if emblems.of_family(each) == emblems.crest(each)] == []


def test_house_roles_get_crests_that_differ_and_stay():
    ids = [f"role-{number}" for number in range(20)]
    crests = [emblems.of_role(id_) for id_ in ids]
    assert len(set(crests)) > 15
    assert crests == [emblems.of_role(id_) for id_ in ids]


def test_a_tile_holds_nothing_of_an_id():
    tile = emblems.tile(emblems.of_role('"><script>'), emblems.hue('"><script>'))
    tags = {each.tag.partition("}")[2] for each in ElementTree.fromstring(tile).iter()}
    assert tags == {"svg", "rect", "g", "path"}
