"""What the GM types in a battle."""
