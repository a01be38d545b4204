"""Every JSON and TOML document is read by `Document.read`."""

import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.config import Config
from orguard.detectors.classical.model import Manifest
from orguard.detectors.deep.model import Manifest as DeepManifest
from orguard.detectors.folders import Calibration, locate
from orguard.errors import InputError
from orguard.files.documents import read_bytes
from orguard.learn.cascade.recipe import Recipe
from orguard.learn.deep.recipe import DeepRecipe
from tests.damage import with_odd_value, with_odd_word

ROOT = Path(__file__).parents[2]
DOCUMENTS = {
    "config": (Config.read, ROOT / "deploy/orguard.toml"),
    "recipe": (Recipe.read, ROOT / "training/cascade.toml"),
    "deep recipe": (DeepRecipe.read, ROOT / "training/g-ghost.toml"),
    "model": (Manifest.read, locate("cascade")[0] / "model.json"),
    "deep model": (DeepManifest.read, locate("g-ghost")[0] / "model.json"),
    "calibration": (Calibration.read, locate("cascade")[1]),
}


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_file_from_another_system_means_the_same(tmp_path, kind, line_end):
    read, good = DOCUMENTS[kind]
    path = tmp_path / f"手術 {good.name.upper()}"
    path.write_text(good.read_text(), "utf-8-sig", newline=line_end)
    assert read(path) == read(good)


@pytest.mark.parametrize("kind", DOCUMENTS)
@given(st.data())
def test_a_spoilt_file_is_read_or_refused_in_one_line(tmp_path_factory, kind, data):
    read, good = DOCUMENTS[kind]
    text = "\n".join(line.partition("#")[0] for line in good.read_text().splitlines())
    path = tmp_path_factory.getbasetemp() / good.name
    path.write_text(data.draw(with_odd_value(text) if good.suffix == ".json" else with_odd_word(text)), "utf-8")
    try:
        document = read(path)
    except InputError as error:
        assert str(error).isprintable()
        assert good.name in str(error) or "control character" in str(error)
    else:
        assert type(document) is type(read(good))


@pytest.mark.parametrize(
    ("kind", "content", "cause"),
    [
        ("recipe", b"[face]\nhitrate = 0.9", "face.hitrate: unknown key; did you mean hit_rate"),
        ("recipe", b"[verifier.augmentation]\ncap = 0", "did you mean caps"),
        ("recipe", b"max_trees = 9", r"it belongs under \[face\] or under \[mask\]"),
        ("recipe", b"face = 1", "face: expected a table"),
        ("deep recipe", b"[network]\nfamily = 'g-ghost'\nwidth = 1", "did you mean widths"),
        ("calibration", b'{"operating_point": {"nomask": 0.5}}', "operating_point.nomask: unknown key$"),
        ("calibration", b'{"operating_point": {"mask": 90}}', "must lie in 0..1"),
        ("model", b'{"format": 2, "novelty": 1}', "reads format 1"),
        ("model", b"", "not valid JSON"),
        pytest.param("model", b"[" * 100_000, "nested too deeply", id="deep"),
        ("config", 'machine = "Quirófano"'.encode("cp1252"), "save it as UTF-8"),
        ("config", b'detector = "C:\\Users\\me"', "single quotes"),
        pytest.param("config", b"#" * (2**20 + 1), "limit of 1 MiB", id="large"),
    ],
)
def test_the_cause_is_named(tmp_path, kind, content, cause):
    read, good = DOCUMENTS[kind]
    (tmp_path / good.name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read(tmp_path / good.name)


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/zero")
def test_the_limit_holds_for_a_file_that_states_no_size():
    with pytest.raises(InputError, match="limit of 1 MiB"):
        read_bytes(Path("/dev/zero"), 1)
