"""The files that browsers load: the page, and the playground."""
