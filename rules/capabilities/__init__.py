"""The capabilities of PTE, which work in every session: lifting, throwing, movement and flight."""
