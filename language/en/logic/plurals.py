"""The plural of a category's name, which may be a grower's own word."""


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith(("ss", "sh", "ch", "x")) else "" if noun.endswith("s") else "s")
