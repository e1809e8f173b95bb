"""One language for the prompt, the shell and prep files, read from the command table."""
