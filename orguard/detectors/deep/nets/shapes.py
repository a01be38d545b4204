"""Tell onnxruntime which feature maps have the same size, whatever the picture's is."""

import onnx

from orguard.detectors.deep.architecture import STRIDES

# Different primes, so that a length in the probe shows which of the input's axes it comes from.
_PICTURES, _ROWS, _COLUMNS = 3, 7, 11
_PROBE = {"n": _PICTURES, "height": _ROWS * STRIDES[-1], "width": _COLUMNS * STRIDES[-1]}


def _is_feature_map(shape: list[int]) -> bool:
    """A length of 0 is unknown."""
    return len(shape) == 4 and all(shape) and shape[0] == _PICTURES and shape[2] % _ROWS == shape[3] % _COLUMNS == 0


def with_named_shapes(graph: bytes) -> bytes:
    """Where it cannot prove two maps equal in size, onnxruntime leaves its fast layout to add or multiply them."""
    model, probe = onnx.load_from_string(graph), onnx.load_from_string(graph)
    for axis, length in zip(probe.graph.input[0].type.tensor_type.shape.dim, _PROBE.values(), strict=False):
        axis.dim_value = length
    for value in onnx.shape_inference.infer_shapes(probe, data_prop=True).graph.value_info:
        axes = value.type.tensor_type.shape.dim
        if _is_feature_map([axis.dim_value for axis in axes]):
            axes[0].dim_param = "n"
            for axis, name in zip(axes[2:], ("height", "width"), strict=True):
                axis.dim_param = f"{name} * {axis.dim_value / _PROBE[name]}"
            model.graph.value_info.append(value)
    return model.SerializeToString()
