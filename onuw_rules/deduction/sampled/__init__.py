"""The survey, which plays nights by lot when there are too many to count."""
