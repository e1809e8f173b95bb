"""What all typed text meets: the limits, the comparing of words, and the refusal."""
