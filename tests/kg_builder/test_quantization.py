import numpy as np
from safetensors.numpy import save_file

from kg_builder.pretrained.quantization import quantized, quantized_weights

NAME = "encoder.layer.0.output.dense.weight"


def test_no_two_neighbouring_products_can_overflow_16_bits():
    weight = np.random.default_rng(0).normal(size=(500, 64)).astype(np.float32)
    whole, scales = quantized(weight)
    assert 255 * np.abs(whole[::2].astype(int) + whole[1::2]).max() < 2**15
    assert np.abs(whole * scales - weight.T).max() < 0.03


def test_a_damaged_or_unwritable_cache_costs_only_time(tmp_path, monkeypatch):
    save_file({f"bert.{NAME}": np.eye(4, dtype=np.float32)}, model := tmp_path / "model.safetensors")
    monkeypatch.setattr("kg_builder.pretrained.quantization.user_cache_path", lambda _: tmp_path / "cache")
    first = quantized_weights(model, "bert.")[NAME]
    [cached] = (tmp_path / "cache").iterdir()
    cached.write_bytes(cached.read_bytes()[:-3])
    assert (quantized_weights(model, "bert.")[NAME] == first).all()
    monkeypatch.setattr("kg_builder.pretrained.quantization.user_cache_path", lambda _: model / "cache")
    assert (quantized_weights(model, "bert.")[NAME] == first).all()
