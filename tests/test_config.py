import re
import tomllib
from pathlib import Path

import pytest
from pydantic import SecretStr

from orguard.config import CameraSettings, Config
from orguard.detection import OperatingPoint
from orguard.errors import InputError
from orguard.files.documents import Document

EXAMPLE = (Path(__file__).parents[1] / "deploy/orguard.toml").read_text()


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "room.toml").write_bytes(text.encode())
        return Config.load(tmp_path / "room.toml")

    return load


def test_the_example_shows_the_defaults(load):
    assert load(EXAMPLE).model_dump(exclude={"cameras"}) == Config().model_dump(exclude={"cameras"})


def test_the_example_has_every_key_and_works_with_all_of_them(load, tmp_path):
    config = load(re.sub(r"^# (?=\w+ = |\[)", "", EXAMPLE, flags=re.MULTILINE))
    for table in [config, *(value for _, value in config if isinstance(value, Document))]:
        assert table.model_fields_set == set(type(table).model_fields)
    assert set().union(*(camera.model_fields_set for camera in config.cameras)) == set(CameraSettings.model_fields)
    assert (config.record.file, config.mqtt.ca_file) == (tmp_path / "record.sqlite3", tmp_path / "hospital-ca.pem")
    assert not re.search("password@|secret|bearer|16-char", repr(config))


def test_a_file_saved_on_windows_means_the_same(load):
    assert load("\ufeff" + EXAMPLE.replace("\n", "\r\n")) == load(EXAMPLE)


def test_a_camera_has_the_common_rules_unless_it_has_its_own_and_a_file_has_no_schedule(load):
    config = load(
        '[rules]\nschedule = ["08:00-09:00"]\n[[cameras]]\nsource = 0\n[[cameras]]\nsource = 1\nschedule = []'
    )
    assert [config.rules_for(camera, live=True).schedule for camera in config.cameras] == [["08:00-09:00"], []]
    assert config.rules_for(config.cameras[0], live=False).schedule == []


def test_a_cameras_own_schedule_arms_it_among_manual_rooms(load):
    config = load(
        '[rules]\narming = "manual"\n[[cameras]]\nsource = 0\n[[cameras]]\nsource = 1\nschedule = ["8:00-9:00"]'
    )
    assert [config.rules_for(camera, live=True).arming for camera in config.cameras] == ["manual", "schedule"]
    assert config.rules_for(config.cameras[0], live=False).arming == "schedule"


def test_every_setting_of_the_last_release_opens_whole(load):
    def holds(loaded, written):
        if isinstance(written, dict):
            return all(holds(getattr(loaded, key), value) for key, value in written.items())
        if isinstance(written, list):
            return all(holds(*pair) for pair in zip(loaded, written, strict=True))
        loaded = loaded.get_secret_value() if isinstance(loaded, SecretStr) else loaded
        return (loaded.name if isinstance(loaded, Path) else loaded) == written

    text = Path(__file__).with_name("released").joinpath("config-1.toml").read_text()
    assert holds(load(text), tomllib.loads(text))


def test_a_camera_chosen_by_name_keeps_its_zones(load):
    config = load(EXAMPLE)
    assert config.choose("Theatre 1") == config.cameras[:1]
    assert [(camera.source, camera.ignore) for camera in config.choose("3")] == [("3", [])]


@pytest.mark.parametrize(
    ("text", "calibrated", "expected"),
    [("", None, 1.5), ("[alarm]\nclear_masked_s = 2", 2.5, 2.5), ("[alarm]\nhold_s = 1.5", 2.5, 1.5)],
)
def test_hold_time(load, text, calibrated, expected):
    assert load(text).without_motion().alarm_for(OperatingPoint(hold_s=calibrated)).hold_s == expected


def test_a_rooms_own_hold_time_outranks_the_others(load):
    config = load("[alarm]\nhold_s = 2\n[[cameras]]\nsource = 0\nhold_s = 3\n[[cameras]]\nsource = 1")
    assert [config.alarm_for(OperatingPoint(hold_s=1), camera).hold_s for camera in config.cameras] == [3, 2]


@pytest.mark.parametrize(
    ("written", "source"), [("2", "2"), ('"a.mp4"', "{}/a.mp4"), ('"/dev/x"', "/dev/x"), ('"rtsp://a/b"', "rtsp://a/b")]
)
def test_paths_are_relative_to_the_file(load, tmp_path, written, source):
    config = load(f'detector = "./mine"\n[[cameras]]\nsource = {written}')
    assert (config.cameras[0].source, config.detector) == (source.format(tmp_path), str(tmp_path / "mine"))


def test_every_path_may_start_from_home(load, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", "/home/me")
    config = load('detector = "~/mine"\n[[cameras]]\nsource = "~/a.mp4"\n[record]\npath = "~old.sqlite3"')
    assert (config.detector, config.cameras[0].source) == ("/home/me/mine", "/home/me/a.mp4")
    assert config.record.file == tmp_path / "~old.sqlite3"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[alarm]\nhold = 2", "alarm.hold: unknown key; did you mean hold_s"),
        ("[alarm]\nhold_s = 0", "alarm.hold_s"),
        ("[motion]\nfull_scan_s = inf", "motion.full_scan_s"),
        ('[[cameras]]\nsource = " "', "cameras.0.source"),
        ('[[cameras]]\nsource = "rtsp://me:hunter2@a"\n[[cameras]]\nsource = "rtsp://you@a"', "2 cameras are called"),
        ('[[cameras]]\nsorce = "rtsp://me:hunter2@a"', "cameras.0.sorce: unknown key; did you mean source"),
        ("[[camera]]\nsource = 0", "did you mean cameras"),
        ("[cameras]\nsource = 0", "double brackets"),
        ('[mqtt]\nhost = "a"\npasword = "hunter2"', "did you mean password"),
        ("hold_s = 2", r"it belongs under .*\[alarm\]"),
        ('[web]\ndetector = "cascade"', "it belongs .*at the top"),
        ("source = 0", r"it belongs under \[\[cameras\]\]"),
        ('[record]\npath = "data\\new.sqlite3"', "control character: put backslashes in 'single quotes'"),
        ("format = 2\nnovelty = 1", "reads format 1"),
        ('timezone = "Madrid"', "not a time zone"),
        ('[rules]\nschedule = ["weekdays 7-19"]', "rules.schedule.0: 'weekdays 7-19' is not like"),
        ('[[cameras]]\nsource = 0\nname = "a\\nb"', "one line"),
        ("[[cameras]]\nsource = 0\nignore = [[[0, 0], [320, 0], [0, 240]]]", "not pixels"),
        ('[rules]\narming = "manual"\nschedule = ["08:00-09:00"]', "a schedule never arms the room"),
        ('[[cameras]]\nsource = 0\narming = "manual"\nschedule = ["08:00-09:00"]', "a schedule never arms the room"),
        ('[web]\nhost = "0.0.0.0"', "a token of 16"),
        ('[web]\nallowed_hosts = ["proxy.example"]', "a token of 16"),
        ('[web]\ntoken = "hunter2"', "web.token"),
        ('[webhook]\nurl = "http://me:hunter2/x@a/"', "webhook.url: not an http"),
        ('[mqtt]\nhost = "mqtt://me:hunter2@a"', "only the broker's name"),
        ('[mqtt]\nhost = "a"\ntopic = "rooms/#"', "mqtt.topic"),
    ],
)
def test_mistakes_are_named(load, text, problem):
    with pytest.raises(InputError, match=problem) as caught:
        load(text)
    assert "hunter2" not in str(caught.value)


def two_cameras(first, second, room="T1"):
    table = '[[cameras]]\nname = "{}"\nroom = "{}"\nsource = "{}"\n{}\n'
    return table.format("door", "T1", 0, first) + table.format("table", room, 1, second)


@pytest.mark.parametrize(
    ("key", "one", "other"),
    [
        ("trial", "true", "false"),
        ("chime", "false", "true"),
        ("arming", '"manual"', '"schedule"'),
        ("arm_minutes", "5", "6"),
        ("schedule", '["08:00-09:00"]', "[]"),
        ("alarm_for_patients", "true", "false"),
        ("hold_s", "1", "2"),
        ("detector", '"cascade"', '"g-ghost"'),
        ("sound_device", '"USB"', '"HDMI"'),
        ("token", '"hunter2-hunter2-one"', '"hunter2-hunter2-two"'),
    ],
)
def test_a_rooms_setting_is_given_once_and_a_conflict_is_refused_by_name(load, key, one, other):
    door, table = load(two_cameras("", f"{key} = {one}")).cameras
    assert getattr(door, key) == getattr(table, key) != getattr(CameraSettings(source="0"), key)
    load(two_cameras(f"{key} = {one}", f"{key} = {one}"))
    load(two_cameras(f"{key} = {one}", f"{key} = {other}", room="T2"))
    with pytest.raises(InputError, match=f"room 'T1': {key} differs between 'door' and 'table'") as refusal:
        load(two_cameras(f"{key} = {one}", f"{key} = {other}"))
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (two_cameras('arming = "manual"', 'schedule = ["08:00-09:00"]'), "room 'T1': with arming"),
        (two_cameras(*['token = "0123456789abcdef"'] * 2, room="T2"), "its token must differ"),
        (two_cameras("", 'token = "0123456789abcdef"\n[web]\ntoken = "0123456789abcdef"'), "its token must differ"),
    ],
)
def test_what_cannot_hold_for_a_room_is_refused(load, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)


def test_a_room_is_chosen_by_its_name_and_has_its_own_sound_device(load):
    config = load(two_cameras('sound_device = "USB"', ""))
    assert (config.choose("T1"), config.choose("table")) == (config.cameras, config.cameras[1:])
    assert config.chime_for(config.cameras[1]).device == "USB"
