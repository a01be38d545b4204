import signal

import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier

from orguard.learn.cascade.perceptron import fit_perceptron


def test_ctrl_c_in_the_middle_of_a_fit_ends_it(monkeypatch):
    backprop, signals, done = MLPClassifier._backprop, [signal.SIGINT], []

    def interrupted_once(*arguments):
        if signals:
            signal.raise_signal(signals.pop())
        return backprop(*arguments)

    monkeypatch.setattr(MLPClassifier, "_backprop", interrupted_once)
    descriptors = np.random.default_rng(0).integers(256, size=(64, 8), dtype=np.uint8)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)  # a run in the background ignores it
    try:
        with pytest.raises(KeyboardInterrupt):
            fit_perceptron(descriptors, np.arange(64) % 2, (4,), 1, 0, done.append, classes=2)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert not done
