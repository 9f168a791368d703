SERVE = ("serve", "--host", "127.0.0.1", "--port", "0")


def explanation(result):
    """The one line with which a command refused."""
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def succeed(server, *command):
    result = server.command(*command)
    assert result.returncode == 0, result.stderr
    return result.stdout
