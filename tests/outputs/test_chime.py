import wave
from dataclasses import replace

import numpy as np
import pytest

from orguard.alarm import Event
from orguard.alarm.status import Pace, Status
from orguard.outputs import loudspeaker as loudspeaker_module
from orguard.outputs.chime import Chimes
from orguard.outputs.loudspeaker import SILENCE, Loudspeaker, SoundFileError, play
from orguard.outputs.settings import ChimeSettings
from orguard.outputs.sounds import SAMPLE_RATE, SOUNDS
from tests.processes import wait_until
from tests.servers import Receiver, connect_loudspeaker
from tests.stand_ins import MjpegCamera, scene

WATCHED = Status("OR 1", 0, 0, "armed", None, False, None, 0, False, 0, Pace())


@pytest.fixture
def loudspeaker(record_file):
    return connect_loudspeaker(record_file.parent)


def chime_problem(supervisor):
    return (chime := supervisor.outputs().get("chime")) and chime.problem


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


def write_tone(path, hertz, length_s, rate=22_050):
    """Stereo and quiet, at another rate than the player's."""
    tone = (2000 * np.sin(np.arange(round(length_s * rate)) * 2 * np.pi * hertz / rate)).astype("<i2")
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, rate, 0, "NONE", ""))
        file.writeframes(tone.repeat(2).tobytes())


def plays_the_built_in_alarm(loudspeaker):
    return SOUNDS["alarm"].samples(ChimeSettings().volume).tobytes()[20_000:20_200] in loudspeaker.read_bytes()


def test_an_alarm_sounds_on_the_default_device_without_any_setting(supervise, camera, loudspeaker):
    supervisor = supervise(camera.table())
    wait_until(lambda: plays_the_built_in_alarm(loudspeaker))
    assert supervisor.outputs()["chime"].problem is None


def test_a_sites_own_sound_is_played_at_the_set_volume(loudspeaker, tmp_path):
    write_tone(tmp_path / "gong é.wav", 1200, 0.3)
    play("alarm", ChimeSettings(alarm_sound=tmp_path / "gong é.wav", volume=0.5))
    heard = np.trim_zeros(np.fromfile(loudspeaker, "<i2"))
    assert len(heard) == pytest.approx(0.3 * SAMPLE_RATE, rel=0.02)
    assert (pitch(heard), np.abs(heard).max()) == pytest.approx((1200, 16_384), rel=0.01)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.write_text("words"), "no WAV, FLAC, MP3 or Ogg Vorbis"),
        (lambda path: write_tone(path, 0, 1), "silent"),
        (lambda path: write_tone(path, 440, 11), "longer than 10 s"),
    ],
)
def test_a_bad_sound_file_is_named_before_it_is_needed(loudspeaker, tmp_path, make, cause):
    make(tmp_path / "own.wav")
    with pytest.raises(SoundFileError, match=rf"own\.wav: .*{cause}"):
        play(SILENCE, ChimeSettings(fault_sound=tmp_path / "own.wav"))


def test_the_built_in_chime_stands_in_for_a_bad_file(supervise, camera, loudspeaker):
    supervisor = supervise(camera.table() + '[chime]\nalarm_sound = "absent.wav"')
    wait_until(lambda: plays_the_built_in_alarm(loudspeaker))
    assert "absent.wav" in supervisor.outputs()["chime"].problem


def test_a_machine_that_nobody_can_hear_says_so_before_any_alarm(supervise, camera, keep, caplog):
    camera.bgr = scene()
    for room, table in (("OR 1", ""), ("OR 2", keep(Receiver()).table + 'events = ["fault"]')):
        supervisor = supervise(camera.table(room) + table)
        problem = wait_until(lambda supervisor=supervisor: chime_problem(supervisor))
        assert problem.startswith(f"nobody can hear the alarm in {room}: no sound device can be opened")
    wait_until(lambda: caplog.text.count("nobody can hear") > 1)
    assert caplog.text.count("nobody can hear") == 2
    for room, turned_off in (("OR 3", "[chime]\nenabled = false"), ("OR 4", "chime = false")):
        supervisor = supervise(camera.table(room) + turned_off)
        wait_until(lambda supervisor=supervisor: supervisor.statuses()[0].pace.frames > 2)
        assert "chime" not in supervisor.outputs()


def test_each_room_sounds_on_its_own_device_and_a_lost_one_is_that_rooms_problem(supervise, camera, keep, record_file):
    usual, near, far = (connect_loudspeaker(record_file.parent, name) for name in ("default", "near", "far"))
    empty = keep(MjpegCamera(scene()))
    rooms = (camera, "T1", "near"), (empty, "T2", "far"), (empty, "T3", "lost")
    supervisor = supervise("".join(f'{each.table(room)}sound_device = "{name}"\n' for each, room, name in rooms))
    wait_until(lambda: plays_the_built_in_alarm(near))
    assert not any(far.read_bytes() + usual.read_bytes())
    assert list(wait_until(supervisor.dispatcher.unheard_rooms)) == ["T3"]
    assert "in T3: no sound device is called 'lost'" in chime_problem(supervisor)


def test_a_page_that_listens_is_heard_in_its_own_room_only(supervise, camera, monkeypatch):
    camera.bgr = scene()
    rooms = {"T1": "", "T2": "chime = false", "T3": "trial = true", "T4": 'arming = "manual"'}
    supervisor = supervise("".join(f"{camera.table(room)}{more}\n" for room, more in rooms.items()))
    unheard = supervisor.dispatcher.unheard_rooms
    wait_until(lambda: unheard() == {"T1": "no sound device can be opened", "T2": "its chime is off"})
    monkeypatch.setattr("orguard.monitor.room.PAGE_LISTENS_S", 600)
    supervisor.rooms["T1"].heard_by_page()
    wait_until(lambda: list(unheard()) == ["T2"])
    supervisor.rooms["T2"].heard_by_page()
    wait_until(lambda: not chime_problem(supervisor))


def test_a_site_with_pages_and_no_chime_is_told_when_a_page_is_lost(keep):
    chimes = keep(Chimes(alone=True))
    chimes.add_room("OR 1", ChimeSettings(enabled=False))
    for listening, unheard in ((False, False), (True, False), (False, True)):
        chimes.show(replace(WATCHED, page_listening=listening))
        assert (chimes.in_use, bool(chimes.problem)) == (unheard, unheard)


def test_a_site_with_pages_and_no_chime_is_told_of_a_room_that_never_had_one(keep):
    chimes = keep(Chimes(alone=True))
    for room, listening in (("OR 1", True), ("OR 2", False)):
        chimes.add_room(room, ChimeSettings(enabled=False))
        chimes.show(replace(WATCHED, room=room, page_listening=listening))
    assert (list(chimes.unheard), "turn the chime off" in chimes.problem) == (["OR 2"], False)


def test_beside_another_output_a_missing_device_is_a_failure_only_if_asked_for(supervise, camera, keep, caplog):
    webhook = keep(Receiver()).table
    usual = supervise(camera.table() + webhook)
    wait_until(lambda: "chime: no sound device" in caplog.text)
    assert usual.outputs()["chime"].problem is None
    strict = supervise(camera.table("OR 2") + webhook + "[chime]\nenabled = true")
    assert wait_until(lambda: chime_problem(strict)) == "no sound device can be opened"


def test_a_sound_ends_once_all_its_rooms_are_acknowledged(loudspeaker, tmp_path, keep, monkeypatch):
    write_tone(tmp_path / "long.wav", 1200, 10)
    results = []
    monkeypatch.setattr(loudspeaker_module, "play", lambda *arguments: results.append(play(*arguments)))
    monkeypatch.setattr(loudspeaker_module, "SHARED_S", 60)
    chimes = keep(Chimes(alone=False))
    for room in ("OR 1", "OR 2"):
        chimes.add_room(room, ChimeSettings(alarm_sound=tmp_path / "long.wav"))
    wait_until(lambda: results and results.pop())  # the check of the device
    for room in ("OR 1", "OR 2"):
        chimes.hear(Event("alarm", 0, room=room))
    chimes.hear(Event("acknowledged", 0, room="OR 1"))
    wait_until(lambda: loudspeaker.stat().st_size)
    assert not results
    chimes.hear(Event("cleared", 0, room="OR 2", reason="patient"))
    assert wait_until(lambda: results) == [None]


@pytest.fixture
def chimes(monkeypatch, keep):
    chimes = keep(Chimes(alone=False))
    chimes.add_room("OR 1", ChimeSettings())
    chimes.add_room("OR 2", None)
    chimes.rung = []
    monkeypatch.setattr(Loudspeaker, "ring", lambda _self, sound, _room: chimes.rung.append(sound))
    return chimes


@pytest.mark.parametrize(
    ("other_sound", "times"), [("fault", [0, 300]), ("alarm", [0, 300]), (None, [0, 110])], ids=str
)
def test_a_lasting_fault_has_its_own_chime_which_only_its_end_begins_anew(chimes, other_sound, times):
    rung_at = []
    for second in range(400):
        chimes.show(replace(WATCHED, at=second, sound=other_sound if 100 <= second < 110 else "fault"))
        rung_at += [second] * (len(chimes.rung) - len(rung_at))
    assert (rung_at, chimes.rung) == (times, ["fault"] * len(times))


def test_only_alarms_and_reminders_of_chiming_rooms_sound_and_no_trials(chimes):
    chimes.hear(Event("cleared", 0, room="OR 1"))
    chimes.hear(Event("alarm", 0, room="OR 2"))
    chimes.hear(Event("alarm", 0, room="OR 1", trial=True))
    assert not chimes.rung
    chimes.hear(Event("reminder", 0, room="OR 1"))
    assert chimes.rung == ["alarm"]
