"""The version of the code that turns data files into records."""

# Raise it whenever the same files would make different records. Installed data is then read again, by itself.
READER = 9
