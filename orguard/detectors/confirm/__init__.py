"""The confirmer: a small network that looks again at each head that a finder proposes. It runs in onnxruntime."""
