"""The one kind of error that is shown to users in place of a traceback."""


class ClubError(Exception):
    """Something went wrong, and the message tells the user the cause and a way on."""
