"""Records every cassette again from a real model, served by llama.cpp on loopback.

python -m tests.record_cassettes [--server llama-server] [--gguf FILE] [pytest's arguments]
"""

import argparse
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
from platformdirs import user_cache_path

from tests.fixtures.chat import CASSETTES, RECORDED_MODEL, RECORDING_URL

REPOSITORY = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
SECONDS_TO_LOAD = 180


def default_model() -> Path:
    path = user_cache_path("solo-club", False) / "smollm2.gguf"
    if not path.exists():
        from benchmarks.make_gguf import make_gguf

        make_gguf(REPOSITORY, path)
    return path


@contextmanager
def serving(program: str, model: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    # The alias keeps the model's path out of the replies.
    flags = f"--alias {RECORDED_MODEL} --host 127.0.0.1 --port {port} --ctx-size 4096 --parallel 1 --seed 1"
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        server = subprocess.Popen([program, "--model", model, *flags.split()], stdout=log, stderr=log)
        try:
            if not is_ready(server, f"http://127.0.0.1:{port}/health"):
                log.seek(0)
                sys.exit(f"{log.read()}\n{program} did not start.")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()
            server.wait()


def is_ready(server: subprocess.Popen[bytes], health: str) -> bool:
    deadline = time.monotonic() + SECONDS_TO_LOAD
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx2.TransportError):
            if httpx2.get(health, trust_env=False).is_success:
                return True
        time.sleep(0.5)
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description="Record the cassettes again. Other arguments go to pytest.")
    parser.add_argument("--server", default="llama-server", help="llama.cpp's server (default: on the PATH)")
    parser.add_argument("--gguf", type=Path, help=f"the model (default: made from {REPOSITORY})")
    arguments, for_pytest = parser.parse_known_args()
    if not (program := shutil.which(arguments.server)):
        sys.exit(f"{arguments.server} was not found. Install llama.cpp, or give its server with --server.")
    with serving(program, arguments.gguf or default_model()) as url:
        pytest = [sys.executable, "-m", "pytest", "-m", "vcr", "--record-mode=rewrite", *for_pytest]
        return subprocess.call(pytest, cwd=CASSETTES.parents[1], env=os.environ | {RECORDING_URL: url})


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit("Stopped. Only the tests that finished have their cassettes.")
