"""Files that come from outside: prep files, CSV rosters and game data."""
