"""Fills an empty database: reads a JSON list of orders, and prints a JSON list of tables."""

import sys

import django
from django.core.management import call_command
from django.db import connection, transaction
from pydantic import TypeAdapter

from bench.cast import Order, Table

django.setup()
from bench.seeding.tables import lay  # noqa: E402  (it imports models)

call_command("migrate", verbosity=0)
tables = []
for order in TypeAdapter(list[Order]).validate_json(sys.stdin.read()):
    with transaction.atomic():
        tables.append(lay(order))
if connection.vendor == "postgresql":
    connection.cursor().execute("VACUUM ANALYZE")  # or it happens by itself during a measure
sys.stdout.buffer.write(TypeAdapter(list[Table]).dump_json(tables))
