"""The usual Django way to live updates: Channels, Redis, Daphne and pooled PostgreSQL.

The middleware, view, service function and templates are the product's own. Only the server, the
database connections and the delivery differ.
"""
