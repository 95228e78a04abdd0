"""What stops a request. Each is shown to staff in a sentence."""

from haru_prompts.screens import console_messages as says


class Problem(Exception):
    def __init__(self, message: str, status: int = 400) -> None:
        self.message, self.status = message, status


class Missing(Problem):
    def __init__(self) -> None:
        super().__init__(says.NOT_FOUND, 404)


class NotSignedIn(Problem):
    def __init__(self) -> None:
        super().__init__(says.SIGN_IN_AGAIN, 401)
