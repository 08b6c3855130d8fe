import type { FC } from "hono/jsx";
import type { Fault } from "../platform/faults.ts";
import { Note, Notice } from "./controls.tsx";
import { Layout, type LayoutProps } from "./layout.tsx";

interface TextPageProps extends LayoutProps {
  /** What was just done. */
  readonly note?: string | undefined;
  /** Why a form of the page was refused. */
  readonly fault?: Fault | null | undefined;
}

/** A page of words and forms: one column, under its title. */
export const TextPage: FC<TextPageProps> = ({ note, fault, children, ...layout }) => (
  <Layout {...layout}>
    <div class="narrow stack">
      <h1>{layout.title}</h1>
      <Note text={note} />
      <Notice fault={fault} />
      {children}
    </div>
  </Layout>
);
