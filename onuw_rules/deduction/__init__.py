"""What can be true, given what people claim.

Start with `docs/how-deduction-works.md`, which has the method and the terms.
"""
