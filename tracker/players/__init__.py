"""Players' requests: reading one against what its player knows, and the GM's answer."""
