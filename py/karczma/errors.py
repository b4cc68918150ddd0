"""The one error that users are meant to see."""


class Refusal(Exception):
    """Bad input or an illegal move: a stable code, and the values that its message names.

    The words live in the message files under `error.<code>`. Write the code as a literal,
    so that a test can find it and demand both translations.
    """

    def __init__(self, code: str, /, **values: str | int) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values
