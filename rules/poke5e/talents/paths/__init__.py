"""The trainers' paths, one a file."""
