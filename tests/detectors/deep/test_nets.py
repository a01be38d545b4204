import numpy as np
import pytest
import torch
from torch import nn

from orguard.detectors.deep.architecture import GGhost, IyoloNl
from orguard.detectors.deep.model import DeepModel, Search
from orguard.detectors.deep.nets.attention import Surroundings, attention
from orguard.detectors.deep.nets.export import Scorer, load_network, to_model
from orguard.detectors.deep.nets.heads import AnchorFreeHead, AnchorHead, Output
from orguard.detectors.deep.nets.layers import SerialPyramidPooling, Stem
from orguard.detectors.deep.nets.network import Network
from orguard.detectors.deep.runtime import Runtime
from orguard.detectors.folders import NETWORKS, locate
from orguard.video.demo import portrait

SMALL = {"widths": (16, 24, 32, 32), "depths": (1, 1, 2, 1), "neck_widths": (16, 16, 24)}
VARIANTS = {
    "iyolo-nl": IyoloNl(**SMALL),
    "plain neck, coupled head": IyoloNl(**SMALL, neck_attention=False, head="coupled"),
    "iyolo-nl, global": IyoloNl(**SMALL, pooling="global"),
    "c3": GGhost(**SMALL, backbone="c3"),
    "ca, global": GGhost(**SMALL, pooling="global"),
    **{gate: GGhost(**SMALL, attention=gate) for gate in ("none", "se", "cbam", "eca", "ca")},
}


def lively(architecture):
    """An untrained network whose batch norms fit a real picture, so that every layer shows in its output."""
    torch.manual_seed(0)
    network = Network(architecture)
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.momentum = 1
        elif isinstance(layer, Output):
            nn.init.normal_(layer.weight, std=0.1)
            nn.init.zeros_(layer.bias)
    network(torch.from_numpy(portrait(masked=False)).view(4, 128, 512, 3))
    return network.eval()


def in_pytorch(network, bgr):
    with torch.no_grad():
        return [output[0].numpy() for output in Scorer(network).eval()(torch.from_numpy(bgr.copy())[None])]


@pytest.mark.parametrize("variant", VARIANTS)
def test_onnx_answers_as_pytorch_does_at_any_size(variant):
    network = lively(VARIANTS[variant])
    runtime = Runtime(to_model(network, Search()))
    for bgr in (portrait(masked=True)[:160, 100:324], portrait(masked=False)[100:132, 200:232]):
        (boxes, scores), (expected_boxes, expected_scores) = runtime.run(bgr), in_pytorch(network, bgr)
        assert expected_scores.std() > 0.01
        np.testing.assert_allclose(scores, expected_scores, atol=1e-3)
        np.testing.assert_allclose(boxes, expected_boxes, rtol=1e-3, atol=0.05)


@pytest.mark.parametrize("name", NETWORKS)
def test_the_shipped_weights_are_those_of_the_shipped_graph(name):
    folder, bgr = locate(name)[0], portrait(masked=False)[::2, ::2]
    scores = Runtime(DeepModel.load(folder)).run(bgr)[1]
    assert scores.max() > 0.5
    np.testing.assert_allclose(scores, in_pytorch(load_network(folder), bgr)[1], atol=0.01)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_parameter_learns(variant):
    network = lively(VARIANTS[variant]).train()
    prediction = network(torch.from_numpy(portrait(masked=True)[:128, 192:256].copy()).view(2, 64, 64, 3))
    sum(part.square().sum() for part in prediction[:3]).backward()
    assert [name for name, weight in network.named_parameters() if weight.grad is None] == []


def test_the_papers_size_can_be_built():
    sizes = {"widths": (128, 256, 512, 1024), "depths": (3, 9, 9, 3), "neck_widths": (256, 512, 1024), "neck_depth": 3}
    with torch.device("meta"):
        network = Network(IyoloNl(**sizes))
        assert network(torch.zeros(1, 640, 640, 3)).boxes.shape == (1, 80**2 + 40**2 + 20**2, 4)
    assert sum(weight.numel() for weight in network.parameters()) > 45e6


def test_sspp_pools_what_spp_pools():
    features = torch.randn(1, 8, 15, 20, generator=torch.Generator().manual_seed(0))
    for pooled, kernel in zip(SerialPyramidPooling(32).pools(features), (1, 5, 9, 13), strict=True):
        assert torch.equal(pooled, nn.functional.max_pool2d(features, kernel, 1, kernel // 2))


def test_the_stem_is_a_convolution_over_colour_patches():
    stem, bgr = Stem(16).eval(), torch.from_numpy(portrait(masked=True)[None, :32, :64].copy())
    kernels = stem.patches.weight.view(16, 4, 4, 3).permute(0, 3, 1, 2)
    expected = stem.norm(nn.functional.conv2d(bgr.permute(0, 3, 1, 2).float(), kernels, stride=4)).relu()
    torch.testing.assert_close(stem(bgr), expected, atol=1e-3, rtol=1e-4)


@pytest.mark.parametrize("gate", ["se", "cbam", "eca", "ca"])
@pytest.mark.parametrize(("pooling", "swayed"), [("local", False), ("global", True)])
def test_only_global_attention_is_swayed_by_the_far_side_of_the_frame(gate, pooling, swayed):
    torch.manual_seed(0)
    layer, features = attention(gate, 16, Surroundings(8, pooling)).eval(), torch.rand(1, 16, 8, 40)
    changed = torch.cat([features[..., :20], 9 * features[..., 20:]], -1)
    assert torch.equal(layer(features)[..., :8], layer(changed)[..., :8]) != swayed
    assert ((layer(features) >= 0) & (layer(features) <= features)).all()


def blank_levels():
    return [torch.zeros(1, 16, 64 // stride, 96 // stride) for stride in (8, 16, 32)]


def test_an_untrained_point_reaches_one_stride_from_the_middle_of_its_cell():
    boxes = AnchorFreeHead([16] * 3, decoupled=False)(blank_levels()).boxes[0]
    assert boxes[[0, 13, 96, -1]].tolist() == [[-4, -4, 12, 12], [4, 4, 20, 20], [-8, -8, 24, 24], [48, 16, 112, 80]]


def test_an_untrained_anchor_lies_on_the_middle_of_its_cell():
    head = AnchorHead([16] * 3)
    head.anchors.copy_(torch.arange(2, 38, 2).view(3, 3, 2))
    assert head(blank_levels()).boxes[0, [1, 3, -1]].tolist() == [[1, 0, 7, 8], [11, 2, 13, 6], [63, 30, 97, 66]]
