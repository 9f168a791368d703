"""Installed, it runs with no checkout in sight."""

import os
import re
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.harness import Server, missing

PROJECT = Path(__file__).parents[2]


def uv(*arguments):
    # `uv run` names itself in UV.
    command = [os.environ.get("UV", "uv"), *map(str, arguments)]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def wheel(folder):
    uv("build", "--out-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (PROJECT / ".git").exists():
        missing("a git checkout")
    return f"git+{PROJECT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_serves_its_pages_and_their_files(source, tmp_path):
    environment, locked = tmp_path / "environment", tmp_path / "locked.txt"
    uv("export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", "--output-file", locked)
    uv("venv", environment)
    uv("pip", "install", "--python", environment, "--constraints", locked, source(tmp_path))
    program = next(environment.glob("[bS]*/fieldsheet*"))  # bin, or Scripts on Windows
    with Server(demo=True, program=[program], env={"PYTHONPATH": ""}) as server:
        page = httpx.get(server.links["Okafor"], timeout=30)
        files = re.findall(r'"(/static/[^"]+)"', page.text)
        assert "Continue" in page.text
        assert {httpx.get(server.url + file).status_code for file in files} == {200}
