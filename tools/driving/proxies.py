"""Debian's nginx and Caddy in front of a house, each with a folder of its own. For the tests and trials."""

from __future__ import annotations

import asyncio
import os
import shutil
import socket
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PROGRAMS = {name: shutil.which(name) or shutil.which(name, path="/usr/sbin") for name in ("nginx", "caddy")}
LOOPBACK = "127.0.0.1"
NGINX = """daemon off; master_process off; pid pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path cgi; uwsgi_temp_path cgi; scgi_temp_path cgi;
    {before}
    server {{
        listen {host}:{port} {ssl};
        ssl_certificate {certificate}; ssl_certificate_key {key};
        {rules}
    }}
}}"""
CADDY = """{{
    admin off
    auto_https off
    skip_install_trust
    ocsp_stapling off
    log {{
        level error
    }}
    servers {{
        protocols h1 h2
    }}
}}
:{port} {{
    bind {host}
    {tls}
    {rules}
}}"""


def make_certificate(folder: Path, address: str = LOOPBACK) -> Path:
    """One that signs itself, for `localhost`, `table.test` and that address. Its key lies beside it, as `.key`."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "table.test")])
    names = [x509.DNSName("localhost"), x509.DNSName("table.test"), x509.IPAddress(ip_address(address))]
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    signed = builder.add_extension(x509.SubjectAlternativeName(names), critical=False).sign(key, hashes.SHA256())
    pem, path = serialization.Encoding.PEM, folder / "certificate.pem"
    path.write_bytes(signed.public_bytes(pem))
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.with_suffix(".key").write_bytes(private)
    return path


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as taken:
        return int(taken.getsockname()[1])


def command_for(
    program: str, rules: str, certificate: Path, secure: bool, port: int, host: str = LOOPBACK, before: str = ""
) -> list[str]:
    """It writes the configuration. `rules` go in the one site's block, and nginx's `before` ahead of that."""
    folder, key = certificate.with_name(f"{program}-{port}"), certificate.with_suffix(".key")
    folder.mkdir()
    config, values = folder / "config", {"host": host, "port": port, "rules": rules}
    if program == "nginx":
        config.write_text(NGINX.format(**values, before=before, ssl="ssl" * secure, certificate=certificate, key=key))
        return [str(PROGRAMS[program]), "-p", str(folder), "-e", "stderr", "-c", str(config)]
    config.write_text(CADDY.format(**values, tls=f"tls {certificate} {key}" * secure))
    own_folders = [f"{name}={folder}" for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")]
    return ["env", *own_folders, str(PROGRAMS[program]), "run", "--adapter", "caddyfile", "--config", str(config)]


@asynccontextmanager
async def running(command: list[str], port: int, host: str = LOOPBACK) -> AsyncIterator[None]:
    """From when it listens. What it says goes to this program's own stderr."""
    direct = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    with subprocess.Popen(command, env=direct) as process:
        try:
            async with asyncio.timeout(30):
                while not await _listens(host, port):
                    if process.poll() is not None:
                        raise RuntimeError(f"the proxy did not start: {command}")
                    await asyncio.sleep(0.02)
            yield
        finally:
            process.kill()


async def _listens(host: str, port: int) -> bool:
    with suppress(ConnectionError):
        _reader, writer = await asyncio.open_connection(host, port)
        writer.close()
        return True
    return False
