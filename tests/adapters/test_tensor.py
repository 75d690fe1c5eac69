from needs import need

from onuw_rules.engine.facts import Data


def test_every_key_of_an_events_data_has_its_columns():
    need("numpy")
    from onuw_rules.adapters._tensor import COLUMNS

    a_row_for_each_item = {"choice", "tokens", "face-up"}
    assert COLUMNS.keys() | a_row_for_each_item == Data.__optional_keys__
