from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from orguard.alarm.arming import Arming, Rules
from orguard.alarm.schedule import Period, Schedule
from orguard.errors import InputError

MADRID = ZoneInfo("Europe/Madrid")


def at(day, clock):
    """In March 2030, the 25th is a Monday, and the clocks go forward on the 31st."""
    return datetime.fromisoformat(f"2030-03-{day}T{clock}").replace(tzinfo=MADRID).timestamp()


@pytest.mark.parametrize(
    ("period", "inside", "outside"),
    [
        ("mon-fri 07:00-19:00", [(25, "07:00"), (29, "18:59")], [(25, "06:59"), (25, "19:00"), (30, "12:00")]),
        ("Fri 22:00 - 6:00", [(29, "23:00"), (30, "05:59")], [(29, "05:00"), (30, "23:00")]),
        ("sat-mon, wed 00:00-24:00", [(25, "00:00"), (27, "12:00"), (31, "23:59")], [(26, "00:00")]),
        ("07:00-08:00", [(31, "07:00")], [(31, "06:59"), (31, "08:00")]),
    ],
)
def test_a_schedule_follows_the_clock_on_the_wall(period, inside, outside):
    schedule = Schedule([period], MADRID)
    assert all(schedule.covers(at(*moment)) for moment in inside)
    assert not any(schedule.covers(at(*moment)) for moment in outside)


@pytest.mark.parametrize("text", ["", "mon", "monday 07:00-08:00", "07:00-25:00", "07:00-07:00"])
def test_a_period_that_is_not_understood_is_refused(text):
    with pytest.raises(ValueError, match=repr(text)):
        Period.parse(text)


@pytest.fixture
def arming():
    return Arming(Rules(schedule=["mon-fri 07:00-19:00"]), MADRID)


@pytest.mark.parametrize(("command", "mode", "end"), [("snooze", "snoozed", "12:10"), ("disarm", "disarmed", "13:00")])
def test_a_pause_ends_by_itself(arming, command, mode, end):
    getattr(arming, command)(at(25, "12:00"))
    assert (arming.mode(at(25, end) - 1), arming.until(at(25, "12:01"))) == (mode, at(25, end))
    assert arming.mode(at(25, end)) == "armed"


def test_no_pause_outlasts_the_limit_even_if_the_clock_is_set_back(arming):
    with pytest.raises(InputError, match="60 minutes at most"):
        arming.disarm(at(25, "12:00"), minutes=61)
    arming.disarm(at(26, "12:00"))
    assert arming.mode(at(25, "12:00")) == "armed"


@pytest.mark.parametrize("pressed", [(25, "18:50"), (25, "22:00")])
def test_armed_by_hand_it_stays_so_through_a_snooze_until_the_schedule_takes_over(arming, pressed):
    arming.arm(at(*pressed))
    arming.snooze(at(25, "23:00"))
    moments = [(25, "23:05"), (25, "23:15"), (26, "06:59"), (26, "18:00"), (26, "19:00")]
    assert [arming.mode(at(*moment)) for moment in moments] == ["snoozed", "armed", "armed", "armed", "disarmed"]


def test_ending_a_snooze_does_not_arm_the_night(arming):
    arming.snooze(at(25, "12:00"))
    arming.arm(at(25, "12:01"))
    assert [arming.mode(at(25, clock)) for clock in ("12:02", "20:00")] == ["armed", "disarmed"]
    assert arming.until(at(25, "20:00")) == at(26, "07:00")


@pytest.mark.parametrize("command", ["disarm", "snooze"])
@pytest.mark.parametrize(("pressed", "armed"), [((25, "22:00"), (26, "07:00")), ((25, "18:55"), (26, "07:00"))])
def test_a_pause_that_ends_out_of_hours_says_when_the_room_will_really_arm(arming, command, pressed, armed):
    getattr(arming, command)(at(*pressed))
    assert arming.until(at(*pressed)) == at(*armed)
    assert [arming.mode(at(*armed) + offset) for offset in (-1, 0)] == ["disarmed", "armed"]


@pytest.fixture
def manual():
    """A manual room among scheduled ones."""
    return Arming(Rules(schedule=["mon-fri 07:00-19:00"]).model_copy(update={"arming": "manual"}), MADRID)


@pytest.mark.parametrize(("minutes", "end"), [(None, "20:00"), (90, "13:30")])
def test_a_manual_room_is_armed_only_by_hand_and_for_the_stated_time(manual, minutes, end):
    assert (manual.mode(at(25, "12:00")), manual.until(at(25, "12:00"))) == ("disarmed", None)
    manual.arm(at(25, "12:00"), minutes)
    assert manual.until(at(25, "12:00")) == at(25, end)
    assert [manual.mode(at(25, end) + offset) for offset in (-1, 0)] == ["armed", "disarmed"]


def test_a_manual_room_comes_back_from_a_snooze_but_not_from_a_disarm(manual):
    manual.arm(at(25, "08:00"))
    manual.snooze(at(25, "09:00"))
    assert [manual.mode(at(25, clock)) for clock in ("09:05", "09:10")] == ["snoozed", "armed"]
    manual.disarm(at(25, "10:00"))
    assert [manual.mode(at(25, clock)) for clock in ("10:00", "11:01")] == ["disarmed", "disarmed"]
    assert manual.until(at(25, "10:00")) is None
