"""Sessions on disk: TinyDB files, written atomically, shared between terminals, and recoverable."""
