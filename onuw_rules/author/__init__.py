"""Tools for those who write house files: a starting file, and the checker."""
