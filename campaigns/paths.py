from functools import lru_cache

from django.urls import reverse


@lru_cache(maxsize=8192)
def path_to(name: str, *arguments: str) -> str:
    """`reverse`, remembered: a sheet asks for the same hundred paths every time."""
    return reverse(name, args=arguments)
