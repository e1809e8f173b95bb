"""The table's own book, which is all that `define` has made."""
