"""The players' page. Nothing here is loaded until it is asked for."""
