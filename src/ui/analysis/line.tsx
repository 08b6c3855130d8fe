import type { FC } from "hono/jsx";

const STEP = /(\b\d+-\d+)/;

/** A sentence that lists moves. A browser would otherwise wrap it at the hyphen inside one. */
export const LineOfPlay: FC<{ readonly sentence: string }> = ({ sentence }) => (
  <>{sentence.split(STEP).map((part) => (STEP.test(part) ? <span class="nowrap">{part}</span> : part))}</>
);
