import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

import huggingface_hub
import pytest

from solo_club.host.backend import HostError
from solo_club.host.embedded.downloads import fetch_all
from solo_club.host.progress import ignore


class EmptyHub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_error(404)


def test_a_timeout_of_years_still_reaches_the_hub(monkeypatch, tmp_path):
    with HTTPServer(("127.0.0.1", 0), EmptyHub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{hub.server_port}"
        download = partial(huggingface_hub.hf_hub_download, endpoint=address, cache_dir=tmp_path, token=False)
        monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
        monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_ETAG_TIMEOUT", 10**9)
        with pytest.raises(HostError, match="404"):
            fetch_all(tmp_path, ignore)
        hub.shutdown()
