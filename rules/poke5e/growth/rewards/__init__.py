"""What an encounter earns: XP and its sharing, levels, and prize money."""
