"""What all typed text meets: the limits, the comparing of words, escaping for Markdown, and the refusal."""
