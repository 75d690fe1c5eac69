"""Game files and claims files, as people type them."""
