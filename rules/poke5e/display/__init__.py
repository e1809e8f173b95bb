"""What the screens and `help` show of a battle."""
