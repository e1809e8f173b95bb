"""What happens by itself: at each end of a turn, and after every line."""
