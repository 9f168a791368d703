"""Django's PostgreSQL backend, with a health check that costs no round trip."""

from django.core.exceptions import ImproperlyConfigured

try:
    import psycopg
except ImportError as error:
    raise ImproperlyConfigured(
        "DATABASE_URL needs PostgreSQL's client library, libpq, which was not found. "
        "Install it and put its folder on PATH, or unset DATABASE_URL to use SQLite."
    ) from error

from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def is_usable(self) -> bool:
        """A server that stopped has said goodbye and hung up. Two reads that never wait find both."""
        try:
            self.connection.pgconn.consume_input()
            self.connection.pgconn.consume_input()
        except psycopg.Error:
            return False
        return True
