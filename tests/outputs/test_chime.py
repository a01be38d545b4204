from dataclasses import replace

import numpy as np
import pytest

from orguard.alarm import Event
from orguard.alarm.status import Pace, Status
from orguard.outputs.chime import Chime
from orguard.outputs.settings import ChimeSettings
from orguard.outputs.sounds import SAMPLE_RATE, SOUNDS
from tests.processes import wait_until

BLIND = Status("OR 1", 0, 0, "armed", None, False, "gone", 0, False, 0, Pace())


def pitch(samples):
    return np.abs(np.fft.rfft(samples * np.hanning(len(samples)))).argmax() * SAMPLE_RATE / len(samples)


@pytest.mark.parametrize(("name", "rising"), [("alarm", True), ("fault", False)])
def test_a_chime_is_one_long_pure_glide_and_not_a_burst_of_pulses(name, rising):
    samples = np.array(SOUNDS[name].samples(ChimeSettings().volume), float)
    twentieths = samples.reshape(-1, SAMPLE_RATE // 20)
    loudness = np.abs(twentieths).max(1)
    assert np.count_nonzero(np.diff(loudness > loudness.max() / 10, prepend=False)) == 2
    assert np.count_nonzero(loudness > loudness.max() / 10) > 20
    assert loudness.max() < 32_767 / 3
    assert (pitch(twentieths[15]) > pitch(twentieths[1])) == rising
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert power[np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE) > 1000].sum() < 1e-5 * power.sum()


def test_an_alarm_sounds_on_the_default_device_without_any_setting(supervise, camera, record_file):
    """ALSA's own plug-ins stand in for the sound card, and save what is played."""
    heard = record_file.with_name("heard.raw")
    heard.touch()
    # It plays silence at full speed afterwards, so only the start is kept.
    keep_start = f"|head -c 1000000 > {heard}; cat > /dev/null"
    device = f'pcm.!default {{ type file; file "{keep_start}"; format raw; slave.pcm {{ type null }} }}'
    record_file.with_name("asound.conf").write_text(device)
    supervise(camera.table())
    chime = SOUNDS["alarm"].samples(ChimeSettings().volume).tobytes()
    wait_until(lambda: chime[20_000:20_200] in heard.read_bytes())


def test_a_missing_device_is_a_failure_only_if_a_chime_was_asked_for(supervise, camera, caplog):
    usual = supervise(camera.table())
    wait_until(lambda: "the chime cannot be played" in caplog.text)
    assert usual.outputs()["chime"].problem is None
    strict = supervise(camera.table("OR 2") + "[chime]\nenabled = true")
    assert wait_until(lambda: strict.outputs()["chime"].problem) == "no sound device can be opened"


@pytest.fixture
def chime(monkeypatch):
    chime = Chime(ChimeSettings(), ["OR 1"])
    chime.rung = []
    monkeypatch.setattr(chime, "_ring", chime.rung.append)
    return chime


@pytest.mark.parametrize(
    ("change", "times"),
    [({}, [30, 330]), ({"mode": "disarmed"}, []), ({"trial": True}, []), ({"acknowledged": True}, [])],
)
def test_a_lasting_fault_has_its_own_chime(chime, change, times):
    rung_at = []
    for second in range(400):
        chime.show(replace(BLIND, at=second, **change))
        rung_at += [second] * (len(chime.rung) - len(rung_at))
    assert (rung_at, chime.rung) == (times, ["fault"] * len(times))


def test_only_alarms_and_reminders_of_its_own_rooms_sound_and_no_trials(chime):
    for event in (Event("cleared", 0, "OR 1"), Event("alarm", 0, "OR 2"), Event("alarm", 0, "OR 1", trial=True)):
        chime.hear(event)
    assert not chime.rung
    chime.hear(Event("reminder", 0, "OR 1"))
    assert chime.rung == ["alarm"]
