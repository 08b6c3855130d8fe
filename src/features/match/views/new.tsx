import type { FC } from "hono/jsx";
import { parseFen } from "../../../checkers/rules/fen.ts";
import { SIDES } from "../../../checkers/rules/position.ts";
import type { Fault } from "../../../platform/faults.ts";
import { randomToken } from "../../../platform/tokens.ts";
import { matchPath } from "../../../ui/addresses.ts";
import { Form, Notice } from "../../../ui/controls.tsx";
import { Layout } from "../../../ui/layout.tsx";
import type { Fields } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";
import { FriendForm } from "../widgets/start.tsx";

/** The form that starts a match, again, with the reason why it was refused. */
export const NewMatchPage: FC<{ readonly fault: Fault; readonly draft: Fields }> = ({ fault, draft }) => {
  const title = useViewer().t.match.newMatch;
  const from = parseFen(draft.fen ?? "");
  return (
    <Layout title={title} url="/">
      <div class="narrow stack">
        <h1>{title}</h1>
        <Notice fault={fault} />
        <FriendForm draft={draft} from={from.ok ? from.value : undefined} />
      </div>
    </Layout>
  );
};

/** The last way back for someone who has lost their seat. */
export const CopyPage: FC<{ readonly id: string }> = ({ id }) => {
  const { lost } = useViewer().t.match;
  const action = `${matchPath(id)}/copy`;
  return (
    <Layout title={lost.copy} url={action}>
      <div class="narrow stack">
        <h1>{lost.copy}</h1>
        <p>{lost.orCopy}</p>
        <Form class="row" action={action} fields={{ nonce: randomToken() }}>
          {SIDES.map((side) => (
            <button type="submit" name="side" value={side}>
              {lost.copyAs(side)}
            </button>
          ))}
        </Form>
      </div>
    </Layout>
  );
};
