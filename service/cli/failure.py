"""The way in which a command gives up."""


class CommandFailed(Exception):
    """The message is one line, for whoever typed the command."""
