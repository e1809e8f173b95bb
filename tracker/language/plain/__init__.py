"""Lines in plain words, such as `pidgey takes 5`: each is rewritten verb first, or met with advice."""
