"""Starting ONNX Runtime and the tokenizers in one way for both models."""

import os
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import

from onnxruntime import InferenceSession, SessionOptions
from tokenizers import CompiledTokenizer, Tokenizer


def open_session(path: Path) -> InferenceSession:
    options = SessionOptions()
    options.log_severity_level = 3
    # Idle threads of one model would otherwise spin on the cores that the other needs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Without this, 8-bit products overflow on x86 processors that lack VNNI.
    options.add_session_config_entry("session.x64quantprecision", "1")
    return InferenceSession(path, options, providers=["CPUExecutionProvider"])


def open_tokenizer(path: Path) -> CompiledTokenizer:
    """One that neither cuts nor pads its text."""
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.truncation = None
    tokenizer.padding = None
    return tokenizer.compile()
