"""OpenCV's XML for Haar cascades."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TypeVar
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from orguard.detectors.classical.stages import Feature, Node, Rect, Stage, Tree
from orguard.files.documents import parse_xml, replacing

Number = TypeVar("Number", int, float)

MAX_MIB = 32


def _child(parent: Element, tag: str) -> Element:
    child = parent.find(tag)
    if child is None:
        raise ValueError(f"<{tag}> is missing")
    return child


def _text(parent: Element, tag: str) -> str:
    return _child(parent, tag).text or ""


def _word(parent: Element, tag: str) -> str:
    return _text(parent, tag).strip()


def _number(kind: type[Number], word: str, tag: str) -> Number:
    try:
        return kind(word)
    except ValueError:
        expected = "a whole number" if kind is int else "a number"
        raise ValueError(f"<{tag}> holds {word[:40]!r} in place of {expected}") from None


def _read_feature(element: Element) -> Feature:
    rects = []
    for rect in _child(element, "rects"):
        words = (rect.text or "").split()
        if len(words) != 5:
            raise ValueError(f"a rectangle has {len(words)} numbers, not 5")
        x, y, width, height = (_number(int, word, "rects") for word in words[:4])
        rects.append(Rect(x, y, width, height, _number(float, words[4], "rects")))
    return Feature(tuple(rects), _number(int, element.findtext("tilted", "0"), "tilted") != 0)


def _read_tree(features: list[Feature], internal_nodes: str, leaf_values: str) -> Tree:
    words = internal_nodes.split()
    if len(words) % 4:
        raise ValueError("<internalNodes> needs four numbers a node")
    nodes = []
    for start in range(0, len(words), 4):
        left, right, feature = (_number(int, word, "internalNodes") for word in words[start : start + 3])
        if not 0 <= feature < len(features):
            raise ValueError(f"a node uses feature {feature}, but there are {len(features)}")
        nodes.append(Node(features[feature], _number(float, words[start + 3], "internalNodes"), left, right))
    return Tree(tuple(nodes), tuple(_number(float, word, "leafValues") for word in leaf_values.split()))


def read_xml(path: Path) -> tuple[tuple[int, int], list[Stage]]:
    """The window's (width, height) and the stages. Raises ValueError with the cause."""
    cascade = parse_xml(path, MAX_MIB).find("*[stageType]")
    if cascade is None:
        raise ValueError("not in the format of opencv_traincascade; opencv_haartraining's older one is not read")
    if (kind := _word(cascade, "featureType")) != "HAAR":
        raise ValueError(f"its features are {kind[:40]!r}, and only HAAR is supported")
    features = [_read_feature(element) for element in _child(cascade, "features")]
    read_tree = cache(partial(_read_tree, features))  # a chain repeats its trees in every later stage
    stages = [
        Stage(
            tuple(
                read_tree(_text(tree, "internalNodes"), _text(tree, "leafValues"))
                for tree in _child(stage, "weakClassifiers")
            ),
            _number(float, _word(stage, "stageThreshold"), "stageThreshold"),
        )
        for stage in _child(cascade, "stages")
    ]
    if all(len(tree.nodes) == 1 for stage in stages for tree in stage.trees):
        stages = [stage._replace(trees=tuple(map(_left_then_right, stage.trees))) for stage in stages]
    width, height = (_number(int, _word(cascade, side), side) for side in ("width", "height"))
    return (width, height), stages


def _left_then_right(stump: Tree) -> Tree:
    """In a cascade of nothing but stumps, OpenCV ignores the child indices."""
    return stump._replace(nodes=(stump.nodes[0]._replace(left=0, right=-1),))


def _add(parent: Element, **children: object) -> Element:
    for tag, text in children.items():
        SubElement(parent, tag).text = str(text)
    return parent


def _join(numbers: Iterable[float]) -> str:
    # OpenCV keeps float32, whose shortest spelling reads back exactly.
    return " ".join(str(number if isinstance(number, int) else np.float32(number)) for number in numbers)


def write_xml(path: Path, window: tuple[int, int], stages: Sequence[Stage]) -> None:
    root = Element("opencv_storage")
    cascade = _add(SubElement(root, "cascade"), stageType="BOOST", featureType="HAAR")
    _add(cascade, height=window[1], width=window[0])
    _add(SubElement(cascade, "stageParams"), maxWeakCount=max(len(stage.trees) for stage in stages))
    _add(SubElement(cascade, "featureParams"), maxCatCount=0, featSize=1)
    stage_list = SubElement(_add(cascade, stageNum=len(stages)), "stages")
    features: dict[Feature, int] = {}
    for stage in stages:
        element = SubElement(stage_list, "_")
        _add(element, maxWeakCount=len(stage.trees), stageThreshold=_join([stage.threshold]))
        tree_list = SubElement(element, "weakClassifiers")
        for tree in stage.trees:
            nodes = " ".join(
                _join([node.left, node.right, features.setdefault(node.feature, len(features)), node.threshold])
                for node in tree.nodes
            )
            _add(SubElement(tree_list, "_"), internalNodes=nodes, leafValues=_join(tree.leaves))
    feature_list = SubElement(cascade, "features")
    for feature in features:
        element = SubElement(feature_list, "_")
        rect_list = SubElement(element, "rects")
        for rect in feature.rects:
            _add(rect_list, _=_join([*rect[:4], float(rect.weight)]))
        _add(element, tilted=int(feature.tilted))
    ElementTree.indent(root, " ")
    with replacing(path) as draft:
        draft.write_text(f'<?xml version="1.0"?>\n{ElementTree.tostring(root, "unicode")}\n', encoding="utf-8")
