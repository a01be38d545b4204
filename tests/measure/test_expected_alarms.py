import pytest
from hypothesis import given

from orguard.errors import InputError
from orguard.measure.expected_alarms import Breach, read_expected_alarms
from tests.damage import with_odd_word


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
        "video,start,end\na.mp4,4.5,75\na.mp4,80\nsalle e\u0301.mp4",
        "video\tstart\tend\ralarms.csv/../a.mp4\t0:04.5\t75 s\ra.mp4\t80\t\rsalle é.mp4\t\t\r",
    ],
)
def test_spreadsheets_save_it_in_many_ways(read, text):
    assert read(text) == {"a.mp4": [Breach(4.5, 75), Breach(80)], "salle é.mp4": []}


@pytest.mark.parametrize("time", ["1,200.25", "1.200,25", "1\xa0200,25", "20:00.250"])
def test_thousands_marks_that_cannot_be_decimal_ones(read, time):
    assert read(f"video;start\na.mp4;{time}") == {"a.mp4": [Breach(1200.25)]}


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
        ('video,start,note\na.mp4,1,"nose out\na.mp4,9,\n', "line 2: a quotation mark is never closed"),
        ("video,start,end,start\na.mp4,1,2,3", "two columns are called start"),
        ("video,alarms\na.mp4,9999\na.mp4,9999", "line 3: more than the limit"),
        pytest.param(f"video,start\n{'x' * 300},1", "line 2: File name too long", id="long name"),
        pytest.param("video,start\n" + "a.mp4,1\n" * 140_000, "limit of 1 MiB", id="large"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_another_encoding_is_refused_with_the_fix(read):
    with pytest.raises(InputError, match="CSV UTF-8"):
        read("video,alarms\nsalle é.mp4,1", "cp1252")


@given(with_odd_word("video,start,end,alarms\na.mp4,4.5,1:15,1\na.mp4,80,90,2\n"))
def test_a_spoilt_file_keeps_its_other_row_or_is_refused(tmp_path_factory, text):
    folder = tmp_path_factory.getbasetemp()
    (folder / "a.mp4").touch()
    (folder / "alarms.csv").write_text(text, "utf-8")
    try:
        (video,) = read_expected_alarms(folder / "alarms.csv")
    except InputError as error:
        assert "alarms.csv" in str(error) and str(error).isprintable()
    else:
        assert {breach.start_s for breach in video.breaches} & {4.5, 80, None}
