"""Two Synapses that federate with each other on loopback, and can reach nothing else."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from ipaddress import ip_network

from .synapse import UNLIMITED, Synapse, free_port

# Synapse's list of exceptions has no effect on a server whose name is an address.
ALL_BUT_LOOPBACK = [
    "::/0", *map(str, ip_network("0.0.0.0/0").address_exclude(ip_network("127.0.0.1")))]


def make_certificate(folder):
    """Federation is always over TLS. Neither side checks the certificate."""
    key, certificate = folder / "tls.key", folder / "tls.crt"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1",
                    "-subj", "/CN=127.0.0.1", "-keyout", key, "-out", certificate],
                   check=True, capture_output=True)
    return {"tls_private_key_path": str(key), "tls_certificate_path": str(certificate)}


def federate(server, port, names, certificate):
    """A name that is an address and a port is looked up nowhere."""
    server.settings.update(
        certificate, server_name=f"127.0.0.1:{port}", federation_domain_whitelist=names,
        federation_verify_certificates=False,
        ip_range_blacklist=ALL_BUT_LOOPBACK,
        rc_joins={"local": UNLIMITED, "remote": UNLIMITED}, rc_federation={"sleep_limit": 1000})
    server.settings["listeners"].append({
        "port": port, "bind_addresses": ["127.0.0.1"], "type": "http", "tls": True,
        "resources": [{"names": ["federation"]}]})


@contextmanager
def federating_pair(installation, make_folder):
    certificate, ports = make_certificate(make_folder("tls")), [free_port(), free_port()]
    servers = [Synapse(installation, make_folder("synapse")) for _ in ports]
    for server, port in zip(servers, ports):
        federate(server, port, [f"127.0.0.1:{each}" for each in ports], certificate)
    with ExitStack() as stack:
        with ThreadPoolExecutor() as pool:
            list(pool.map(stack.enter_context, servers))
        yield servers
