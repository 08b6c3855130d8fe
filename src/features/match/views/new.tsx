import type { FC } from "hono/jsx";
import { parseFen } from "../../../checkers/rules/fen.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import type { Fault } from "../../../platform/faults.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { Form } from "../../../ui/controls.tsx";
import { TextPage } from "../../../ui/page.tsx";
import type { Fields } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";
import { FriendForm } from "../widgets/start.tsx";

/** The form that starts a match, again, with the reason why it was refused. */
export const NewMatchPage: FC<{ readonly fault: Fault; readonly draft: Fields }> = ({ fault, draft }) => {
  const title = useViewer().t.match.newMatch;
  const from = parseFen(draft.fen ?? "");
  return (
    <TextPage title={title} url="/" fault={fault}>
      <FriendForm
        open
        draft={draft.again && fault.reason === "not_invitable" ? { ...draft, again: "" } : draft}
        from={from.ok ? from.value : undefined}
      />
    </TextPage>
  );
};

/** The last way back for someone who has lost their seat. */
export const CopyPage: FC<{ readonly id: string }> = ({ id }) => {
  const { lost } = useViewer().t.match;
  const action = `${matchPath(id)}/copy`;
  return (
    <TextPage title={lost.copy} url={action}>
      <p>{lost.orCopy}</p>
      <Form class="row" action={action} fields={{ nonce: randomToken() }}>
        {SIDES.map((side) => (
          <button type="submit" name="side" value={side}>
            {lost.copyAs(side)}
          </button>
        ))}
      </Form>
    </TextPage>
  );
};
