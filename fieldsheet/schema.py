"""What shape a database is in, by the migrations that it records."""

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from rules.errors import Refused


class Schema:
    def __init__(self, database: BaseDatabaseWrapper) -> None:
        self._loader = MigrationLoader(database)
        self._applied = set(self._loader.applied_migrations)

    @property
    def is_blank(self) -> bool:
        return not self._applied

    @property
    def is_behind(self) -> bool:
        return not self._applied.issuperset(self._loader.graph.nodes)

    def refuse_if_newer(self, what: str) -> None:
        known = set(self._loader.disk_migrations)
        known.update(*(migration.replaces for migration in self._loader.disk_migrations.values()))
        if unknown := self._applied - known:
            raise Refused(
                f"{what} comes from a newer Fieldsheet (it has migration {'.'.join(max(unknown))}). "
                "Upgrade this one. Nothing was changed."
            )

    def models(self) -> list[type[Model]]:
        """One for each table, as the table is now, which may be older than the program's own model."""
        state = self._loader.project_state([key for key in self._loader.graph.nodes if key in self._applied])
        return [MigrationRecorder.Migration, *state.apps.get_models(include_auto_created=True)]
