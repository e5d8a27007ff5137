"""A question in, a ruling out; a deduction in, elements out."""
