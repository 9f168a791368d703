"""The games of this site. Each package has `game.GAME` and, free of Django, `files.formats.FORMAT`."""

GAMES = ["games.percentile", "games.pool"]
