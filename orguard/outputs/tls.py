"""Certificates, loaded at the start so that a bad file is named then."""

import ssl
from pathlib import Path

from orguard.errors import InputError


def tls_context(
    ca_file: Path | None = None,
    cert_file: Path | None = None,
    key_file: Path | None = None,
    purpose: ssl.Purpose = ssl.Purpose.SERVER_AUTH,
) -> ssl.SSLContext:
    """Trusts `ca_file`, or else the system's authorities."""
    try:
        context = ssl.create_default_context(purpose, cafile=ca_file)
    except OSError as error:
        raise InputError(f"{ca_file}: not a readable PEM certificate: {error.strerror}") from error
    try:
        if cert_file:
            # Without a password, OpenSSL would wait for one on the terminal.
            context.load_cert_chain(cert_file, key_file, password="")
    except OSError as error:
        names = " and ".join(str(file) for file in (cert_file, key_file) if file)
        raise InputError(f"{names}: not a PEM certificate with its unencrypted key: {error.strerror}") from error
    return context
