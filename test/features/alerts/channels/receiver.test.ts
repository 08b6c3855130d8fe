import { expect, test } from "vitest";
import { deliver, makeVapidKeys } from "../../../../src/features/alerts/channels/push.ts";
import { decrypt, ECDH, fromBase64Url, makeReceiver, type Receiver, toBase64Url } from "./receiver.ts";

// The other tests trust the receiver, so these show that it reads the standard and can say no.

test("it decrypts the example in RFC 8291", async () => {
  const point = fromBase64Url(
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
  );
  const jwk = {
    kty: "EC",
    crv: "P-256",
    x: toBase64Url(point.slice(1, 33)),
    y: toBase64Url(point.slice(33)),
    d: "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94",
  };
  const privateKey = await crypto.subtle.importKey("jwk", jwk, ECDH, false, ["deriveBits"]);
  const body = fromBase64Url(
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz" +
      "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN",
  );
  const auth = fromBase64Url("BTBZMqHH6r4Tts7J_aSIgg");
  expect(await decrypt(body, { privateKey, point, auth })).toBe("When I grow up, I want to be a watermelon");
});

async function requestFor({ subscription }: Receiver): Promise<Request> {
  const { promise, resolve } = Promise.withResolvers<Request>();
  const note = { title: "Your turn", body: "11-15", url: "/m/1", tag: "1", lang: "en" };
  await deliver(subscription, note, {
    keys: await makeVapidKeys(),
    origin: "https://damas.example.org",
    fetch: async (url, init) => {
      resolve(new Request(url, init));
      return new Response(null, { status: 201 });
    },
  });
  return promise;
}

test("it rejects a token that another key signed", async () => {
  const receiver = await makeReceiver();
  const request = await requestFor(receiver);
  const { publicKey } = await makeVapidKeys();
  const authorization = request.headers.get("Authorization") ?? "";
  request.headers.set("Authorization", authorization.replace(/k=[\w-]+$/, `k=${publicKey}`));
  await expect(receiver.open(request)).rejects.toThrow("bad signature");
});

test("it rejects a token meant for another service", async () => {
  const request = await requestFor(await makeReceiver("https://web.push.apple.com/1"));
  await expect((await makeReceiver()).open(request)).rejects.toThrow("wrong audience");
});

test("it can't read a note meant for another browser", async () => {
  const request = await requestFor(await makeReceiver());
  await expect((await makeReceiver()).open(request)).rejects.toMatchObject({ name: "OperationError" });
});
