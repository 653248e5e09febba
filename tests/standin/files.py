"""Uploaded files, and the ids by which they can be sent again or downloaded."""

import struct
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from . import png
from .errors import Violation, bad_request
from .params import Upload

MAX_BYTES = {"photo": 10 << 20, "document": 50 << 20, "animation": 50 << 20}
MAX_DOWNLOAD = 20 << 20
WRONG_ID = "wrong file identifier/HTTP URL specified"


@dataclass
class File:
    kind: str
    upload: Upload
    id: str = field(compare=False)
    size: tuple = ()
    claims: dict = field(default_factory=dict)

    @property
    def path(self):
        ending = PurePosixPath(self.upload.filename).suffix
        return self.claims.get("file_path", f"{self.kind}s/{self.id}{ending}")

    def identity(self):
        return {"file_id": self.id, "file_unique_id": f"u{self.id}",
                "file_size": self.claims.get("file_size", len(self.upload.data))}

    def as_document(self):
        claims = {name: value for name, value in self.claims.items() if name != "file_path"}
        return self.identity() | {"file_name": self.upload.filename} | claims

    def to_json(self):
        if self.kind == "document":
            return self.as_document()
        fields, (width, height) = self.identity(), self.size
        if self.kind == "animation":
            return self.as_document() | {"width": width, "height": height, "duration": 1}
        small = {"file_id": f"small-{self.id}", "file_unique_id": f"s{self.id}"}
        return [
            small | {"width": min(width, 90), "height": min(height, 90)},
            fields | {"width": width, "height": height},
        ]


class Files:
    def __init__(self):
        self._by_id = {}

    def forget(self):
        self._by_id = dict.fromkeys(self._by_id)

    def resolve(self, kind, source, params):
        """The File for an upload, an attach:// reference or a file id."""
        if isinstance(source, str) and source.startswith("attach://"):
            name = source.removeprefix("attach://")
            source = params.get(name)
            if not isinstance(source, Upload):
                raise Violation(f"{WRONG_ID}: no file part is named {name}")
        if isinstance(source, Upload):
            return self.store(kind, source)
        if not isinstance(source, str):
            raise Violation(f"there is no {kind} in the request")
        file = self._find(source)
        if file.kind != kind:
            raise Violation(f"can't use file of type {file.kind} as {kind}")
        return file

    def locate(self, file_id):
        file = self._find(file_id)
        if len(file.upload.data) > MAX_DOWNLOAD:
            raise bad_request("file is too big")
        return file.identity() | {"file_path": file.path}

    def download(self, path):
        for file in self._by_id.values():
            if file and file.path == path:
                return file.upload.data
        raise Violation(f"no file has the path {path!r}")

    def _find(self, file_id):
        if file_id not in self._by_id:
            raise Violation(WRONG_ID)
        if self._by_id[file_id] is None:
            raise bad_request(WRONG_ID)
        return self._by_id[file_id]

    def store(self, kind, upload, **claims):
        if not upload.data:
            raise Violation("file must be non-empty")
        if len(upload.data) > MAX_BYTES[kind]:
            raise Violation("file is too big")
        measure = {"photo": _photo_size, "animation": _gif_size}.get(kind)
        size = measure(upload.data) if measure else ()
        file = File(kind, upload, f"AgAC{len(self._by_id):08}-{kind}", size, claims)
        self._by_id[file.id] = file
        return file


def _gif_size(data):
    if not (len(data) > 13 and data.startswith((b"GIF87a", b"GIF89a")) and data.endswith(b";")):
        raise Violation("the animation is not a whole GIF")
    return struct.unpack_from("<HH", data, 6)


def _photo_size(data):
    try:
        size = png.measure(data)
    except ValueError as error:
        raise Violation(f"IMAGE_PROCESS_FAILED: {error}") from None
    if sum(size) > 10000 or max(size) > 20 * min(size):
        raise Violation("PHOTO_INVALID_DIMENSIONS")
    return size
