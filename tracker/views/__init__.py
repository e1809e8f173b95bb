"""What the GM and the players are shown, as styled lines and as JSON. No view knows a game."""
