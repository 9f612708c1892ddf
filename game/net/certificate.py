"""A host's self-signed certificate. Guests know it by its hash, so no authority and no date matters."""

import ssl
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from game.core.errors import reading_from, refusal, writing_to
from game.core.words import Phrase
from game.storage.atomic import write_atomically


def credentials(path: Path) -> tuple[ssl.SSLContext, str]:
    """A server's TLS context and its fingerprint, from a file that is made if there is none."""
    if not path.exists():
        with writing_to(path):
            write_atomically(path, _new_pem())
    with reading_from(path):
        pem = path.read_bytes()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    try:
        context.load_cert_chain(path, password="")
        return context, sha256(x509.load_pem_x509_certificate(pem).public_bytes(Encoding.DER)).hexdigest()
    except (ssl.SSLError, ValueError):
        raise refusal(path, Phrase("net.problem.own_certificate")) from None


def _new_pem() -> str:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "megawatt")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2020, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, tzinfo=UTC),
    ).sign(key, hashes.SHA256())
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return (private + certificate.public_bytes(Encoding.PEM)).decode()
