"""The disk: atomic writes, a session's folder, the writers' lock, and hearing of another's save."""
