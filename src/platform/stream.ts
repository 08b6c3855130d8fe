const CHUNK = 64 * 1024;
const UTF8 = new TextEncoder();

/** Text that is made only as fast as it is read, so that a long answer is never whole in memory. */
export function streamOf(parts: Iterator<string, unknown>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    pull(controller) {
      let text = "";
      while (text.length < CHUNK) {
        const part = parts.next();
        if (part.done) break;
        text += part.value;
      }
      if (text) controller.enqueue(UTF8.encode(text));
      else controller.close();
    },
  });
}
