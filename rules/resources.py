"""What HP, WP, SAN, Bonds and a Universe's resources have in common."""


def held(value: int, maximum: int) -> int:
    return max(0, min(maximum, value))
