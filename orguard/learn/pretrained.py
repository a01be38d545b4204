"""Pretrained weights, from a folder or from the Hugging Face hub."""

from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from orguard.errors import InputError, OrguardError

WEIGHTS_FILE = "model.safetensors"
# ImageNet's, in the order B, G, R.
_MEAN, _DEVIATION = (103.53, 116.28, 123.675), (57.375, 57.12, 58.395)


def standardised(bgr: Tensor) -> Tensor:
    """Bytes (n, height, width, 3) as pretrained networks take them, (n, 3, height, width), but still as BGR."""
    levels = bgr.permute(0, 3, 1, 2).float()
    mean, deviation = (levels.new_tensor(each)[:, None, None] for each in (_MEAN, _DEVIATION))
    return (levels - mean) / deviation


def read_pretrained(weights: str) -> dict[str, Tensor]:
    path = Path(weights, WEIGHTS_FILE) if Path(weights).is_dir() else _download(weights)
    try:
        return load_file(path)
    except (OSError, SafetensorError) as error:
        raise InputError(f"{path}: {error}") from error


def _download(name: str) -> Path:
    try:
        return Path(hf_hub_download(name, WEIGHTS_FILE))
    except ValueError as error:
        raise InputError(f"the starting weights '{name}' are neither a folder nor a name on the model hub") from error
    except Exception as error:  # the hub's errors share no narrower class
        raise OrguardError(
            f"could not download {name} ({type(error).__name__}): "
            f"put its {WEIGHTS_FILE} in a folder, and give that as --weights"
        ) from error
