"""What `help` finds: a verb by what it does, and an article by its name."""
