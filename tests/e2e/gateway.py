"""A proxy on loopback that speaks HTTP and SOCKS 5. It alone knows where its made-up hosts are,
and it connects to nothing else."""

import base64
import contextlib
import select
import socket
import socketserver
import threading
from urllib.parse import urlsplit

USER, PASSWORD, ENCODED = "ada", "p@ss/w0rd:100%", "p%40ss%2Fw0rd%3A100%25"


class Handler(socketserver.BaseRequestHandler):
    def handle(self):
        with contextlib.suppress(OSError, ValueError, IndexError):
            is_socks = self.request.recv(1, socket.MSG_PEEK) == b"\5"
            host, opening = self.socks() if is_socks else self.http()
            if host in self.server.ports:
                self.server.hosts.append(host)
                with socket.create_connection(("127.0.0.1", self.server.ports[host])) as upstream:
                    upstream.sendall(opening)
                    self.relay(upstream)

    def take(self, count):
        return self.request.recv(count, socket.MSG_WAITALL)

    def take_counted(self):
        return self.take(self.take(1)[0]).decode()

    def socks(self):
        self.take(self.take(2)[1])
        self.request.sendall(b"\5\2")
        self.take(1)
        is_known = (self.take_counted(), self.take_counted()) == (USER, PASSWORD)
        self.request.sendall(b"\1\0" if is_known else b"\1\1")
        if not is_known or self.take(4)[3] != 3:  # only a name will do
            return None, b""
        host = self.take_counted()
        self.take(2)
        self.request.sendall(b"\5\0\0\1" + bytes(6))
        return host, b""

    def http(self):
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += bytes([self.take(1)[0]])
        if base64.b64encode(f"{USER}:{PASSWORD}".encode()) not in head:
            self.request.sendall(b"HTTP/1.1 407 No\r\nContent-Length: 0\r\n\r\n")
            self.request.shutdown(socket.SHUT_WR)
            while self.request.recv(65536):
                pass
            return None, b""
        target = urlsplit(head.split()[1].decode())
        head = head.replace(f"http://{target.netloc}".encode(), b"", 1)
        return target.hostname, head[:-2] + b"Connection: close\r\n\r\n"

    def relay(self, upstream):
        """To each answer it adds that the connection ends, so each request comes on its own."""
        other = {upstream: self.request, self.request: upstream}
        while True:
            for source in select.select(list(other), [], [])[0]:
                if not (data := source.recv(65536)):
                    return
                if source is upstream and data.startswith(b"HTTP/1.1 "):
                    data = data.replace(b"\r\n", b"\r\nConnection: close\r\n", 1)
                other[source].sendall(data)


class Gateway(socketserver.ThreadingTCPServer):
    daemon_threads, block_on_close, request_queue_size = True, False, 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.ports, self.hosts = {}, []
        self.dead_end = socket.socket()  # bound but not listening, so it refuses
        self.dead_end.bind(("127.0.0.1", 0))
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        self.dead_end.close()

    def hide(self, name, url):
        """The address under which the server at `url` is reached through the proxy. Without the
        proxy it leads to a port of this machine that refuses."""
        self.ports[f"{name}.localhost"] = urlsplit(url).port
        return f"http://{name}.localhost:{self.dead_end.getsockname()[1]}"

    def url(self, scheme="socks5", password=ENCODED):
        return f"{scheme}://{USER}:{password}@127.0.0.1:{self.server_address[1]}"
