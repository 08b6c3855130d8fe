import type { Child, FC } from "hono/jsx";
import { Form } from "../../../ui/controls.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { drawnOnce } from "../../../ui/viewer.ts";
import { useViewer } from "../texts.ts";

export const BoardSettings: FC<{ readonly back: string; readonly children?: Child }> = ({
  back,
  children,
}) => (
  <Form action="/settings" class="stack" fields={{ back }}>
    {children}
    {choices()}
  </Form>
);

const choices = drawnOnce(
  () => {
    const { t, viewer } = useViewer();
    const { theme, numbers, confirm } = viewer.settings;
    return (
      <>
        <Choice
          name="theme"
          legend={t.settings.theme}
          value={theme}
          options={Object.entries(t.settings.themes)}
        />
        <label>
          <input type="checkbox" name="numbers" value="1" checked={numbers} /> {t.settings.numbers}
        </label>{" "}
        <label>
          <input type="checkbox" name="confirm" value="1" checked={confirm} /> {t.settings.confirm}
        </label>{" "}
        <button type="submit">{t.site.save}</button>
      </>
    );
  },
  ({ settings }) => `${settings.theme} ${settings.numbers} ${settings.confirm}`,
);
