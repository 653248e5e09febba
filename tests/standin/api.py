"""The way of a request: token, decoding, schema, ordered faults, the method, the record."""

import json
import re
import traceback
from dataclasses import dataclass, field
from time import monotonic
from urllib.parse import unquote

from . import params as parameters
from .errors import Hangup, Refusal, UnknownMethod, Violation
from .methods import Methods
from .wire import Response

METHODS = {name.lower(): name for name in """
    getMe getUpdates deleteWebhook getWebhookInfo setMyCommands sendMessage sendPhoto sendDocument
    sendChatAction editMessageText editMessageReplyMarkup editMessageMedia editMessageCaption
    deleteMessage deleteMessages answerCallbackQuery getChatMember getChatAdministrators leaveChat
    sendAnimation getFile download answerInlineQuery
    getUserProfilePhotos setMyProfilePhoto
    setMyDescription getMyDescription setMyShortDescription getMyShortDescription
""".split()}
TARGET = re.compile(r"/bot([^/?]*)/([^/?]*)(?:\?(.*))?")
FILE_TARGET = re.compile(r"/file/bot([^/?]*)/([^?]*)")


@dataclass(eq=False)
class Call:
    method: str
    params: dict = field(default_factory=dict)
    time: float = field(default_factory=monotonic)
    status: int | None = None
    description: str = ""

    def __repr__(self):
        return f"{self.method} {self.params!r:.300} -> {self.status} {self.description}".rstrip()


class Api:
    def __init__(self, world, schema, token):
        self.world = world
        self.token = token
        self.methods = Methods(world)
        self.faults = []
        self._schema = schema

    def answer(self, request):
        target = TARGET.fullmatch(request.target)
        token, name, query = target.groups("") if target else (None, "(bad path)", "")
        call = Call(METHODS.get(name.lower(), name))
        if file := FILE_TARGET.fullmatch(request.target):
            token, call = file[1], Call("download", {"file_path": unquote(file[2])})
        with self.world.changing():
            self.world.calls.append(call)
            try:
                result = self._run(call, request, token, query)
                response = (Response(200, result, "application/octet-stream") if file
                            else Response(200, _success(result)))
            except Hangup:
                call.description = "dropped"
                raise
            except Refusal as refusal:
                response = self._refuse(call, refusal)
            except Exception:
                # Otherwise a bug in the stand-in would pass for a network failure.
                self.world.violations.append(f"the stand-in failed: {traceback.format_exc()}")
                response = self._refuse(call, Refusal(500, "Internal Server Error"))
            call.status = response.status
            return response

    def _run(self, call, request, token, query):
        if call.method not in METHODS.values():
            raise UnknownMethod
        if call.method != "download":
            content_type = request.headers.get("content-type", "")
            call.params = parameters.decode(query, content_type, request.body)
            if self._schema:
                self._schema.check_request(call.method, call.params)

        def admit():
            self._strike(call, after=False)
            if self.world.closed:
                raise Hangup
            if token != self.token:
                raise Refusal(401, "Unauthorized")

        def interrupt():
            # A killed bot's poll must neither take an update nor use up a fault.
            if request.abandoned():
                raise Hangup
            admit()

        admit()
        if call.method == "getUpdates":
            if request.abandoned():  # else a late or held poll would oust its successor's
                raise Hangup
            result = self.methods.get_updates(call.params, interrupt)
        else:
            name = re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), call.method)
            result = getattr(self.methods, name)(call.params)
        self._strike(call, after=True)
        return result

    def _strike(self, call, after):
        for fault in self.faults:
            if fault.after == after and fault.wants(call):
                fault.caught.append(call)
                self.world.changed.notify_all()
                fault.strike()

    def _refuse(self, call, refusal):
        call.description = refusal.description
        if isinstance(refusal, Violation):
            self.world.violations.append(f"{call.method}: {refusal} in {call.params!r:.500}")
        if refusal.body is not None:
            return Response(refusal.status, refusal.body, "text/html")
        error = {"ok": False, "error_code": refusal.status, "description": refusal.description}
        headers = {}
        if refusal.parameters:
            error["parameters"] = refusal.parameters
            if "retry_after" in refusal.parameters:
                headers["Retry-After"] = refusal.parameters["retry_after"]
        return Response(refusal.status, json.dumps(error).encode(), headers=headers)


def _success(result):
    body = result if isinstance(result, bytes) else json.dumps(result).encode()
    return b'{"ok":true,"result":' + body + b"}"
