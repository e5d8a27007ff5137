"""Writes a SmolLM2 chat model as an 8-bit GGUF file, for llama.cpp to serve.

python -m benchmarks.make_gguf HuggingFaceTB/SmolLM2-1.7B-Instruct smollm2.gguf
"""

import argparse
import json
import os
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 - teaches numpy to read bfloat16
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open


def make_gguf(repository: str, target: Path) -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import snapshot_download

    folder = Path(snapshot_download(repository, allow_patterns=["*.json", "*.txt", "model.safetensors"]))
    config = json.loads((folder / "config.json").read_bytes())
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_suffix(".part")  # an interrupted run must not leave what looks like a model
    writer = gguf.GGUFWriter(partial, "llama")
    add_shape(writer, config)
    add_tokenizer(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.replace(target)


def add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    numbers = tokenizer["model"]["vocab"]
    tokens = sorted(numbers, key=numbers.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType["CONTROL" if token in special else "NORMAL"] for token in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def add_weights(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotary_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with safe_open(folder / "model.safetensors", "numpy") as weights:
        for key in weights.keys():  # noqa: SIM118 - not a dict
            tensor = weights.get_tensor(key).astype(np.float32)
            if heads := rotary_heads.get(key.split(".")[-2]):
                tensor = interleaved(tensor, heads)
            kind = gguf.GGMLQuantizationType["Q8_0" if tensor.ndim == 2 else "F32"]
            name = names.get_name(key, try_suffixes=(".weight",))
            writer.add_tensor(name, gguf.quantize(tensor, kind), raw_dtype=kind)


def interleaved(tensor: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """The published weights keep each head's two rotary halves apart; llama.cpp wants them in pairs."""
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write a SmolLM2 chat model as an 8-bit GGUF file.")
    parser.add_argument("repository", help="on Hugging Face, such as HuggingFaceTB/SmolLM2-1.7B-Instruct")
    parser.add_argument("target", type=Path, help="the file to write")
    arguments = parser.parse_args()
    make_gguf(arguments.repository, arguments.target)


if __name__ == "__main__":
    main()
