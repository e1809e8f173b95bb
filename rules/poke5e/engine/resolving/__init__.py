"""A planned use being paid for, rolled and applied."""
