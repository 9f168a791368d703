"""The smallest game there can be: a character tosses a coin, and tails costs a point of Luck."""
