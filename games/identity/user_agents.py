"""The names by which a person knows a device. Nothing else of its `User-Agent` is kept."""

# The order matters: Edge also says Chrome, Chrome says Safari, and Android says Linux.
_SOFTWARE = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
    "curl/": "curl",
    "python": "Python",
    "Python": "Python",
    "node": "Node.js",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def software_of(user_agent: str) -> str:
    return _first_named(_SOFTWARE, user_agent)


def system_of(user_agent: str) -> str:
    return _first_named(_SYSTEMS, user_agent)


def _first_named(names: dict[str, str], user_agent: str) -> str:
    return next((name for mark, name in names.items() if mark in user_agent), "")
