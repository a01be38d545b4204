"""The neural detectors. They run in onnxruntime; `nets` needs PyTorch, and is imported only to train."""
