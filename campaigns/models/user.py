from django.contrib.auth.models import AbstractUser
from django.db import models

from campaigns.models.row import NAME_LENGTH


class User(AbstractUser):
    """A player's username is made up and has no password until they choose both."""

    name = models.CharField(max_length=NAME_LENGTH)
    may_run_games = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name or self.username

    def get_short_name(self) -> str:
        return str(self)
