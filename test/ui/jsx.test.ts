import * as fc from "fast-check";
import { raw } from "hono/html";
import { jsx as honoJsx } from "hono/jsx/jsx-runtime";
import { expect, test } from "vitest";
import { jsx, toHtml } from "../../src/ui/jsx.ts";

test("any text, in an attribute or between tags, is written as Hono's renderer writes it", () => {
  const text = fc.string({ unit: fc.constantFrom(..."<>&\"'/= aé😀") });
  const tree = (make, title, words, flag) =>
    make("p", {
      title,
      lang: undefined,
      hidden: flag,
      spellcheck: flag,
      tabindex: 0,
      children: [
        words,
        0,
        flag,
        null,
        [make("br", {}), raw("<i></i>")],
        make(({ children }) => make("b", { children }), { children: words }),
      ],
    });
  fc.assert(
    fc.property(text, text, fc.boolean(), (...values) => {
      expect(toHtml(tree(jsx, ...values))).toBe(String(tree(honoJsx, ...values)));
    }),
    { seed: 1 },
  );
});
