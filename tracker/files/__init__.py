"""Files that come from outside or go out: prep files, rosters, teams, trainers' sheets and game data."""
