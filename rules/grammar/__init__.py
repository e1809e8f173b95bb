"""Verbs, their arguments, and the kinds of value that those hold."""
