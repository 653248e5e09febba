// A cross-signed matrix-js-sdk client that deals with signed devices only, as Element will.
// Each line of input is a JSON array of a command and its arguments, and gets one line back.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

for (const level of ["log", "info", "debug", "trace"]) console[level] = console.error;

const library = pathToFileURL(`${process.argv[2]}/node_modules/matrix-js-sdk/lib/`);
const { createClient } = await import(new URL("index.js", library));
const { OnlySignedDevicesIsolationMode, EventShieldColour } = await import(
    new URL("crypto-api/index.js", library)
);

let client;

async function describe(event) {
    await client.decryptEventIfNeeded(event);
    const shield = await client.getCrypto().getEncryptionInfoForEvent(event);
    const isMarked = shield && shield.shieldColour !== EventShieldColour.NONE;
    return {
        id: event.getId(),
        sender: event.getSender(),
        content: event.isDecryptionFailure() ? null : event.getContent(),
        session: event.getWireContent().session_id,
        warning: event.decryptionFailureReason ?? (isMarked ? `shield ${shield.shieldReason}` : null),
    };
}

const commands = {
    async start(options) {
        client = createClient(options);
        await client.initRustCrypto({ useIndexedDB: false });
        const synced = new Promise((resolve) => client.once("sync", resolve));
        await client.startClient();
        await synced;
        const crypto = client.getCrypto();
        await crypto.bootstrapCrossSigning({ authUploadDeviceSigningKeys: (send) => send(null) });
        crypto.setDeviceIsolationMode(new OnlySignedDevicesIsolationMode());
    },
    timeline(roomId) {
        const events = client.getRoom(roomId)?.getLiveTimeline().getEvents() ?? [];
        const isMessage = (event) => !event.isState() && event.getType() !== "m.reaction";
        return Promise.all(events.filter(isMessage).map(describe));
    },
    async send(roomId, content) {
        return (await client.sendMessage(roomId, content)).event_id;
    },
};

for await (const line of createInterface({ input: process.stdin })) {
    const [name, ...parameters] = JSON.parse(line);
    process.stdout.write(JSON.stringify((await commands[name](...parameters)) ?? null) + "\n");
}
process.exit(0);
