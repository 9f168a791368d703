"""Installed, it runs with no checkout in sight."""

import os
import re
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.harness import PATIENCE_SECONDS, Server, missing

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


def locked(source, folder):
    versions = folder / "locked.txt"
    uv("export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", "--output-file", versions)
    return ["--constraints", versions, source]


def lowest(source, folder):
    """Naming the project's file makes its dependencies direct ones."""
    return ["--resolution", "lowest-direct", "--requirements", "pyproject.toml", source]


@pytest.mark.parametrize(("source", "versions"), [(wheel, locked), (git_url, locked), (wheel, lowest)])
def test_an_install_serves_its_pages_and_their_files(source, versions, tmp_path):
    environment = tmp_path / "environment"
    uv("venv", environment)
    uv("pip", "install", "--python", environment, *versions(source(tmp_path), tmp_path))
    program = next(environment.glob("[bS]*/fieldsheet*"))  # bin, or Scripts on Windows
    with Server(demo=True, program=[program], env={"PYTHONPATH": ""}) as server:
        for person in ("Okafor", "Administrator", "Wren", "Conductor"):
            with httpx.Client(base_url=server.url, timeout=PATIENCE_SECONDS, follow_redirects=True) as client:
                link = server.links[person]
                token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(link).text)[1]
                page = client.post(link, data={"csrfmiddlewaretoken": token})
                assert "data-stream" in page.text, server.output
                files = re.findall(r'"(/static/[^"]+\.\w+)"', page.text)
                assert {client.get(file).status_code for file in files} == {200}
