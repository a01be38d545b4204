"""TLS settings from certificate files, and advice for a certificate that is refused."""

import ssl
from pathlib import Path

from orguard.errors import InputError

# By OpenSSL's X509_V_ERR codes.
_CURES = {
    (2, 18, 19, 20, 21): "give its authority's certificate as ca_file",
    (9, 10): "check this machine's clock, or have the certificate renewed",
    (62, 64): "connect by a name that the certificate lists",
}


def tls_context(
    ca_file: Path | None = None,
    cert_file: Path | None = None,
    key_file: Path | None = None,
    purpose: ssl.Purpose = ssl.Purpose.SERVER_AUTH,
) -> ssl.SSLContext:
    """A context that trusts `ca_file`, or else the system's authorities, by the same rules as curl."""
    try:
        context = ssl.create_default_context(purpose, cafile=ca_file)
    except OSError as error:
        raise InputError(f"{ca_file}: not a readable PEM certificate: {error.strerror}") from error
    # Python 3.13 began to refuse authorities that lack a key usage or key identifier, as many private ones do.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    # An intermediate authority is enough, without the root above it.
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    try:
        if cert_file:
            # Without a password, OpenSSL would wait for one on the terminal.
            context.load_cert_chain(cert_file, key_file, password="")
    except OSError as error:
        names = " and ".join(str(file) for file in (cert_file, key_file) if file)
        raise InputError(f"{names}: not a PEM certificate with its unencrypted key: {error.strerror}") from error
    return context


def explain(error: BaseException | None) -> str:
    """A connection error's message. For a refused certificate, it says why and what to do."""
    cause = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if not isinstance(cause, ssl.SSLCertVerificationError):
        return str(error)
    cures = [cure for codes, cure in _CURES.items() if cause.verify_code in codes]
    return "; ".join([f"certificate verify failed: {cause.verify_message.rstrip('.')}", *cures])
