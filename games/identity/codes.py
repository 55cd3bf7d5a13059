"""Room codes, game ids and tokens: all unguessable, and each shaped for where it is used."""

import hashlib
import re
import secrets

# No 0, 1, I, L, O or U, so that a code survives being read aloud or copied from a stream.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_ROOM_CODE = re.compile(f"[{_ALPHABET}]{{10}}")
_GAME_ID = re.compile(f"[{_ALPHABET.lower()}]{{16}}")
_RECOVERY_KEY = re.compile(f"[{_ALPHABET}]{{24}}")
_TOKEN = re.compile("[A-Za-z0-9_-]{43}")


def new_room_code() -> str:
    return _random_text(10)


def read_room_code(typed: str) -> str | None:
    """The code in any letter case, with or without spaces and dashes; None if it is no code."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if _ROOM_CODE.fullmatch(code) else None


def new_game_id() -> str:
    return _random_text(16).lower()


def new_overlay_key() -> str:
    return secrets.token_hex(8)


def is_game_id(text: str) -> bool:
    return bool(_GAME_ID.fullmatch(text))


def new_token() -> str:
    # A leading dash would read as a flag on a command line.
    while (token := secrets.token_urlsafe(32)).startswith("-"):
        pass
    return token


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def new_recovery_key() -> str:
    """117 bits, in six groups of four."""
    return "-".join(_random_text(4) for _ in range(6))


def read_recovery_key(typed: str) -> str | None:
    """The key in capitals, without spaces or any kind of dash; None if it is no key."""
    key = re.sub(r"[\s\u2010-\u2015-]", "", typed).upper()
    return key if _RECOVERY_KEY.fullmatch(key) else None


def digest(text: str) -> str:
    """What the database holds in place of a token. Tokens are random, so one fast hash will do."""
    return hashlib.sha256(text.encode()).hexdigest()


def _random_text(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))
