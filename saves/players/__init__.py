"""What is kept beside a session for its players: their links and their requests."""
