"""Our styles and scripts, and the tools that `npm ci` installs to read them."""

import subprocess

from tests.harness import ROOT, missing

STATIC = ROOT / "static"
STYLES = sorted(STATIC.rglob("*.css"))
SCRIPTS = sorted(file for file in STATIC.rglob("*.js") if not file.name.endswith(".min.js"))


def name_of(file):
    return file.relative_to(STATIC).as_posix()


def installed(path):
    file = ROOT / "node_modules" / path
    return file if file.exists() else missing("what `npm ci` installs")


def esbuild(source, suffix, *options):
    """The source as a real parser writes it again, without layout or comments."""
    command = [installed(".bin/esbuild"), f"--loader={suffix[1:]}", "--minify-whitespace", *options]
    done = subprocess.run(command, input=source, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout
