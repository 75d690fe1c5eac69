"""What people say, in a form that can be held against the facts of a night."""
