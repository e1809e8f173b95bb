"""What each path feature, class feature, specialization, origin, feat and level of bond does."""
