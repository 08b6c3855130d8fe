// The one file of this folder that runs inside workerd: the build joins it to the Worker.

/** The entrypoint that reaches the app without passing through Miniflare's asset router. */
export const DIRECT_ENTRYPOINT = "Direct";

/** workerd itself discards this much of a body that nobody reads. */
const FORGIVEN_BYTES = 16 * 1024;

interface Handler {
  fetch(
    request: Request,
    env: { readonly GATEWAY_SECRET: string },
    context: unknown,
  ): Response | Promise<Response>;
}

/** Only the gateway knows this header's value. Anyone on the machine can reach workerd's ports. */
export const GATEWAY_HEADER = "cf-damas-gateway";

/**
 * Serves only the gateway, and reads a large body before the app sees it. workerd resets a connection whose body was
 * left unread, and the reset can overtake the app's refusal.
 */
export function direct(app: Handler): Handler {
  return {
    async fetch(request, env, context) {
      if (request.headers.get(GATEWAY_HEADER) !== env.GATEWAY_SECRET)
        return new Response(null, { status: 403 });
      const large = Number(request.headers.get("content-length")) > FORGIVEN_BYTES;
      const whole = large ? new Request(request, { body: await request.arrayBuffer() }) : request;
      return app.fetch(whole, env, context);
    },
  };
}
