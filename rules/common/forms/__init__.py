"""The forms by which a player asks for what every game has."""
