"""The ways in which a call ends without a result."""


class Refusal(Exception):
    """An error that follows from the state of the world. `body` replaces the usual JSON."""

    def __init__(self, status, description, parameters=None, body=None):
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters
        self.body = body


class Violation(Refusal):
    """An error that a correct bot never gets."""

    def __init__(self, reason):
        super().__init__(400, f"Bad Request: {reason}")


class UnknownMethod(Violation):
    def __init__(self):
        Refusal.__init__(self, 404, "Not Found")


class Hangup(Exception):
    """The connection closes without an answer."""


def bad_request(reason, parameters=None):
    return Refusal(400, f"Bad Request: {reason}", parameters)


def forbidden(reason):
    return Refusal(403, f"Forbidden: {reason}")
