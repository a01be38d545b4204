from orguard.detection import Label
from tests.stand_ins import scene
from tests.suite import run_suite


def test_an_alarm_is_heard_in_its_own_room_one_key_ends_it_and_a_room_is_added_meanwhile(tmp_path, keep, browser):
    masked, bare = (scene((label, 100, 100)) for label in (Label.MASK, Label.NO_MASK))
    assert run_suite(tmp_path, keep, browser, 2, masked, bare, stand_in=True).frames
