"""Runs something on real devices, in real time."""
