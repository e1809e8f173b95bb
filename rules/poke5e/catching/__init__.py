"""The capture DC and what each ball is worth."""
