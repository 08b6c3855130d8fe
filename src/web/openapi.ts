import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { OFFER_KINDS } from "../features/match/domain/events.ts";
import { type Route, SHAPES, type ShapeName } from "./api.ts";

/** The API's description, from the declarations that serve it. */
export function openApi(routes: readonly Route[], server: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const each of routes) {
    const path = each.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [each.method]: operationOf(each) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Damas", version: "1", description: "American checkers, played at your own pace." },
    servers: [{ url: server }],
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(SHAPES).map(([name, shape]) => [name, schemaOf(shape)])),
      securitySchemes: { seatKey: { type: "http", scheme: "bearer" } },
    },
  };
}

function operationOf({ operationId, summary, path, key, query, body, answers }: Route): object {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: name === "kind" ? { type: "string", enum: OFFER_KINDS } : { type: "string" },
  }));
  const inQuery = Object.entries(query?.entries ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    schema: schemaOf(schema),
  }));
  const responses = Object.entries(answers).map(([status, { description, shape }]) => [
    status,
    { description, content: shape && contentOf(shape, "application/json") },
  ]);
  const refusal = {
    description: "A refusal, with its code and cause.",
    content: contentOf("Problem", "application/problem+json"),
  };
  return {
    operationId,
    summary,
    security: key && (key === "optional" ? [{}, { seatKey: [] }] : [{ seatKey: [] }]),
    parameters: [...inPath, ...inQuery],
    requestBody: body && bodyOf(body),
    responses: { ...Object.fromEntries(responses), default: refusal },
  };
}

function bodyOf(body: v.GenericSchema | "file"): object {
  if (body === "file") return { required: true, content: { "application/octet-stream": {} } };
  return { required: !v.is(body, {}), content: { "application/json": { schema: schemaOf(body) } } };
}

function contentOf(shape: ShapeName, type: string): object {
  return { [type]: { schema: { $ref: `#/components/schemas/${shape}` } } };
}

function schemaOf(schema: v.GenericSchema): object {
  const { $schema: _, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    typeMode: "input",
    ignoreActions: ["readonly"],
  });
  return converted;
}
