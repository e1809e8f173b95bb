"""The terminal itself: its bytes in, its cells out, and its faults."""
