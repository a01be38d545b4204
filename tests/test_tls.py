"""orguard accepts a server's certificate exactly where curl does."""

import ssl
import subprocess

import pytest

from orguard.outputs.settings import WebhookSettings
from orguard.outputs.webhook import Webhook
from orguard.retry_queue import DeliveryError
from tests.servers import Receiver, program


def issue(folder, name, issuer, extension):
    """A certificate with only that extension: no key usage or key identifiers, as private authorities often make."""
    new = f"req -config /dev/null -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN={name}"
    signer = f"-CA {issuer}.pem -CAkey {issuer}.key" if issuer else f"-signkey {name}.key"
    (folder / "extension").write_text(extension)
    for command in (
        f"{new} -keyout {name}.key -out request",
        f"x509 -req -in request {signer} -set_serial 1 -days 2 -extfile extension -out {name}.pem",
    ):
        subprocess.run([program("openssl"), *command.split()], cwd=folder, check=True, capture_output=True)


@pytest.mark.parametrize(
    ("trusted", "address", "accepted"),
    [("root", "127.0.0.1", True), ("ward", "127.0.0.1", True), ("other", "127.0.0.1", False), ("root", "::1", False)],
)
def test_a_private_authority_is_judged_as_curl_judges_it(keep, tmp_path, monkeypatch, trusted, address, accepted):
    for name, issuer in (("root", None), ("other", None), ("ward", "root")):
        issue(tmp_path, name, issuer, "basicConstraints=CA:TRUE")
    issue(tmp_path, "server", "ward", f"subjectAltName=IP:{address}")
    (tmp_path / "chain.pem").write_text((tmp_path / "server.pem").read_text() + (tmp_path / "ward.pem").read_text())
    receiver, ca_file = keep(Receiver((tmp_path / "chain.pem", tmp_path / "server.key"))), tmp_path / f"{trusted}.pem"
    monkeypatch.setenv("no_proxy", "*")
    curl = subprocess.run([program("curl"), "--cacert", ca_file, "-d", "{}", receiver.url], capture_output=True)

    def as_from_python_3_13(*arguments, create=ssl.create_default_context, **options):
        context = create(*arguments, **options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT | ssl.VERIFY_X509_PARTIAL_CHAIN
        return context

    monkeypatch.setattr(ssl, "create_default_context", as_from_python_3_13)
    try:
        Webhook(WebhookSettings(url=receiver.url, ca_file=ca_file)).send({"id": "1"})
    except DeliveryError as error:
        assert "certificate verify failed" in str(error)
    assert (curl.returncode == 0, {"id": "1"} in receiver.accepted) == (accepted, accepted)
