import type { FC } from "hono/jsx";
import type { Target } from "./controls.tsx";
import { ButtonForm } from "./controls.tsx";
import { useViewer } from "./viewer.ts";

interface ReturnProps {
  /** Who the asker says that they are. */
  readonly name: string;
  readonly code: string;
  /** Its action ends in `/return`. */
  readonly target: Target;
}

/** Asks an opponent or an organiser whether to let someone back in. */
export const ReturnQuestion: FC<ReturnProps> = ({ name, code, target }) => {
  const words = useViewer().t.site.returning;
  const answer = (action: string): Target => ({
    ...target,
    action: target.action + action,
    fields: { ...target.fields, code },
  });
  return (
    <div id={`return-${code}`} class="stack">
      <p>
        {words.check(name)} <b class="code">{code}</b>
      </p>
      <div class="row guarded">
        <ButtonForm {...answer("/accept")} primary>
          {words.accept}
        </ButtonForm>
        <ButtonForm {...answer("/decline")}>{words.decline}</ButtonForm>
      </div>
    </div>
  );
};
