"""The generated admin password. Only its salted hash is kept."""

import secrets

from werkzeug.security import generate_password_hash

from kg_builder.ledger.database import Ledger


def password_hash(ledger: Ledger) -> str:
    row = ledger.execute("SELECT hash FROM admin_password").fetchone()
    return str(row[0]) if row else ""


def reset_password(ledger: Ledger) -> str:
    """Returns the new password, which cannot be read again."""
    password = "-".join(secrets.token_hex(3) for _ in range(4))
    ledger.execute("REPLACE INTO admin_password VALUES (1, ?)", (generate_password_hash(password),))
    return password
