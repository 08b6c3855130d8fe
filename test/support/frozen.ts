import { runInDurableObject } from "cloudflare:test";
import type { Cell } from "../../src/platform/operator.ts";
import { storedValue } from "../../src/platform/operator.ts";
import { bindings, evict } from "./inside.ts";

export interface Frozen {
  readonly binding:
    | "MATCH"
    | "TOURNAMENT"
    | "PLAYER"
    | "MAILBOX"
    | "PUSH_KEYS"
    | "STUDY"
    | "STUDY_QUOTA"
    | "DIRECTORY";
  readonly name: string;
  readonly tables: Readonly<Record<string, { schema: string; rows: Cell[][] }>>;
}

export async function thaw({ binding, name, tables }: Frozen): Promise<DurableObjectStub> {
  const stub: DurableObjectStub = bindings[binding].getByName(name);
  await runInDurableObject(stub, async (_, { storage }) => {
    const { sql } = storage;
    await storage.deleteAll();
    for (const [table, { schema, rows }] of Object.entries(tables)) {
      sql.exec(schema);
      for (const row of rows)
        sql.exec(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`, ...row.map(storedValue));
    }
  });
  await evict(stub);
  return stub;
}
