"""With a hub of our own on loopback, and a cache of its own."""

import hashlib
import json
import subprocess
from dataclasses import replace

import pytest

from kg_builder.pretrained.hub import FILES
from tests.agriqa.test_faults import until
from tests.sites import Reply
from tests.web.conftest import command, running_server

COMMIT = "a" * 40


@pytest.fixture
def settings(settings, site, tmp_path, monkeypatch):
    for name, value in {"HF_ENDPOINT": site.url, "HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "0"}.items():
        monkeypatch.setenv(name, value)
    about = json.dumps({"id": "our/base", "sha": COMMIT, "siblings": [{"rfilename": file} for file in FILES]})
    tree = [
        {"type": "file", "path": file, "size": len(file), "oid": hashlib.sha1(file.encode()).hexdigest()}
        for file in FILES
    ]
    site.validators = False
    site.pages = {"/api/models/our/base": about, "/api/models/our/base/revision/main": about}
    site.pages[f"/api/models/our/base/tree/{COMMIT}?recursive=true&expand=false"] = json.dumps(tree)
    for entry in tree:
        headers = {"X-Repo-Commit": COMMIT, "ETag": f'"{entry["oid"]}"'}
        site.pages[f"/our/base/resolve/{COMMIT}/{entry['path']}"] = Reply(entry["path"], headers=headers)
    return replace(settings, ngm_base="our/base", reader_encoder="our/base")


def download(settings):
    return subprocess.run(**command(settings, "download"), capture_output=True, text=True)


def test_a_server_fetches_the_encoder_unasked_and_then_no_network_is_needed(settings, site, tmp_path):
    with running_server(settings):
        until(lambda: len(list(tmp_path.glob("hub/*/snapshots/*/*"))) == len(FILES))
    site.log.clear()
    assert download(settings).stdout.strip().endswith(COMMIT) and not site.log


def test_with_no_hub_the_command_says_so_in_one_line(settings, site):
    site.close()
    result = download(settings)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and "Cannot get the model our/base: check the network" in line
