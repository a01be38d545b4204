import pytest

from orguard.errors import InputError
from orguard.measure.expected_alarms import Breach, read_expected_alarms


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        for name in ("a.mp4", "salle é.mp4"):
            (tmp_path / name).touch()
        (tmp_path / "alarms.csv").write_bytes(text.encode(encoding))
        return {video.path.name: video.breaches for video in read_expected_alarms(tmp_path / "alarms.csv")}

    return read


@pytest.mark.parametrize(
    "text",
    [
        "video,start,end\na.mp4,4.5,75\na.mp4,80\nsalle é.mp4,,\n",
        "\ufeffVideo;Start (s);End_s\r\na.mp4;4,5;75\r\n;;\r\na.mp4;80;\r\nsalle é.mp4;;\r\n",
        'Theatre 2,,,\n\nnote, end ,video,start\n"x,\ny",1:15,a.mp4,"4,5"\n,,.\\a.mp4,00:01:20\n,,salle é.mp4',
        "video\tstart\tend\ralarms.csv/../a.mp4\t0:04.5\t75 s\ra.mp4\t80\t\rsalle é.mp4\t\t\r",
    ],
)
def test_spreadsheets_save_it_in_many_ways(read, text):
    assert read(text) == {"a.mp4": [Breach(4.5, 75), Breach(80)], "salle é.mp4": []}


def test_a_count_may_stand_for_the_times(read):
    assert read("video,alarms\na.mp4,2\nsalle é.mp4,0") == {"a.mp4": [Breach(), Breach()], "salle é.mp4": []}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header row"),
        ("video,when\na.mp4,3", "no header row"),
        ("video,start,end\n", "lists no videos"),
        ("video,start,end\n\nb.mp4,1,2", "line 3: no video 'b.mp4'"),
        ("video,start,end\n,1,2", "no video is named"),
        ("video,start,end\na.mp4,soon,2", "'soon' is not a time"),
        ("video,start,end\na.mp4,-1,2", "'-1' is not a time"),
        ("video,start,end\na.mp4,1:75,", "'1:75' is not a time"),
        ("video;start;end\na.mp4;1,200;", "decimals or thousands"),
        ("video,start,end\na.mp4,4,5,9,5", "more cells than the header"),
        ("video,start,end\na.mp4,5,2", "not after the start"),
        ("video,start,end\na.mp4,,2", "needs a start"),
        ("video,alarms\na.mp4,1.5", "whole number"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_another_encoding_is_refused_with_the_fix(read):
    with pytest.raises(InputError, match="CSV UTF-8"):
        read("video,alarms\nsalle é.mp4,1", "cp1252")
