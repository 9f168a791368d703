"""Speed, measured over real HTTP on loopback: `uv run --group bench python -m bench --help`."""
