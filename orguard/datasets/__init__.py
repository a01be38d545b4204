"""Class folders and COCO, VOC, CVAT and YOLO sets, read into one type."""

from orguard.datasets.folders import read_class_folder
from orguard.datasets.model import Dataset, Picture
from orguard.datasets.reader import read_dataset, read_datasets

__all__ = ["Dataset", "Picture", "read_class_folder", "read_dataset", "read_datasets"]
