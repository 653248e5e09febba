"""Uploaded photos and documents, and the ids by which they can be sent again."""

from dataclasses import dataclass, field

from . import png
from .errors import Violation, bad_request
from .params import Upload

MAX_BYTES = {"photo": 10 << 20, "document": 50 << 20}
WRONG_ID = "wrong file identifier/HTTP URL specified"


@dataclass
class File:
    kind: str
    upload: Upload
    id: str = field(compare=False)
    size: tuple = ()

    def to_json(self):
        fields = {"file_id": self.id, "file_unique_id": f"u{self.id}"}
        fields["file_size"] = len(self.upload.data)
        if self.kind == "document":
            return fields | {"file_name": self.upload.filename}
        width, height = self.size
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
            return self._store(kind, source)
        if not isinstance(source, str):
            raise Violation(f"there is no {kind} in the request")
        if source not in self._by_id:
            raise Violation(WRONG_ID)
        file = self._by_id[source]
        if file is None:
            raise bad_request(WRONG_ID)
        if file.kind != kind:
            raise Violation(f"can't use file of type {file.kind} as {kind}")
        return file

    def _store(self, kind, upload):
        if not upload.data:
            raise Violation("file must be non-empty")
        if len(upload.data) > MAX_BYTES[kind]:
            raise Violation("file is too big")
        size = _photo_size(upload.data) if kind == "photo" else ()
        file = File(kind, upload, f"AgAC{len(self._by_id):08}-{kind}", size)
        self._by_id[file.id] = file
        return file


def _photo_size(data):
    try:
        size = png.measure(data)
    except ValueError as error:
        raise Violation(f"IMAGE_PROCESS_FAILED: {error}") from None
    if sum(size) > 10000 or max(size) > 20 * min(size):
        raise Violation("PHOTO_INVALID_DIMENSIONS")
    return size
