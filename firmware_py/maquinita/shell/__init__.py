"""The scenes around the games."""
