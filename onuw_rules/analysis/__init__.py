"""Bots, and many games played by them."""
